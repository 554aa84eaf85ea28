finale-line =
    You have come all the way, with { $tally }. { $is_perfect ->
        [yes] Nothing is left to prove.
       *[no] Can you win the rest?
    }
finale-title = Journey's end
level-aims = Three stars: { $three }. Two: { $two }.
level-opens-after = Win level { $number } to open this one.
free-play = Free play
later-levels = Later levels
earlier-levels = Earlier levels

level-locked = locked
level-stars =
    { $count ->
        [one] { $count } star
       *[other] { $count } stars
    }
