hanoi-title = Hanoi
hanoi-help =
    Move every disk to the peg with the star, one at a time. A disk may never rest on a smaller one.

    { click-capital } a peg to lift its top disk and another to put it down, or drag it.

    To move the largest disk, first gather all the others on a spare peg.
hanoi-keys = 1 to 6 pick a peg, and so do the arrows with Enter.
hanoi-rainbow = Rainbow
hanoi-pancakes = Pancakes
hanoi-dial-disks = Disks
hanoi-dial-pegs = Pegs
hanoi-three-pegs = 3
dial-start = Start
hanoi-one-tower = One tower
hanoi-scattered-start = Scattered
hanoi-too-many-to-show = the screen takes 1 to { $most } disks, not { $disks }; the solve command takes up to 64
hanoi-way-is-clear = its way is clear
hanoi-makes-way = it makes way for disk { $largest }
hanoi-hint =
    Move disk { $disk } from { $from } to { $to }: { $why }. { $optimal ->
        [yes] The fewest
       *[no] The best known
    } from here is { $left ->
        [one] { $left } move
       *[other] { $left } moves
    }.
hanoi-goal = Move every disk to peg { $peg }, never a larger one onto a smaller.
hanoi-disks =
    { $count ->
        [one] { $count } disk
       *[other] { $count } disks
    }
hanoi-pegs = { $pegs } pegs
hanoi-scattered = scattered

hanoi-not-a-peg = "{ $text }" is not a peg; the pegs are A to { $last }
hanoi-not-a-move = "{ $text }" is not a move; write it like A-C
hanoi-no-such-peg = there is no peg { $peg }
hanoi-empty-peg = peg { $peg } is empty
hanoi-same-peg = the disk is on peg { $peg } already
hanoi-onto-smaller = disk { $disk } can't go on the smaller disk { $below } on peg { $peg }

hanoi-number-of-disks = the number of disks
hanoi-starts-at-goal = to=A is where the tower starts; name another peg
hanoi-wrong-length =
    hanoi:{ $count } needs { $count ->
        [one] { $count } peg letter
       *[other] { $count } peg letters
    }, one a disk, but "{ $text }" has { $given }

hanoi-too-many-to-print = a worksheet takes 1 to { $most } disks; more would fill dozens of pages
hanoi-sheet =
    Take all disks to { $target } in { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }, never onto a smaller disk. Write moves like A-{ $target }.

hanoi-prompt = Now pick a peg for disk { $disk }.
hanoi-cursor-empty = Peg { $peg }: empty
hanoi-cursor = Peg { $peg }: disks { $disks }

hanoi-place = The Temple

hanoi-cyclic-rule = Disks go only to the next peg, and from the last to A.
hanoi-adjacent-rule = Disks go only to a neighbouring peg.
hanoi-dial-rule = Moves
hanoi-any-peg = Any peg
hanoi-one-way = One way
hanoi-neighbours = Neighbours
dial-goal = Goal
hanoi-rule-not-taught = this lesson's program moves one tower by the classic rules, so it can't take this board
hanoi-goal-ghosts = Move each disk to its ghost.
hanoi-goal-short = Move every disk to peg { $peg }.
hanoi-rule =
    { $rule ->
        [cyclic] one way
       *[adjacent] neighbours
    }
hanoi-ghosts = ghosts

hanoi-wrong-way = from peg { $from } a disk may only go on to { $next }
hanoi-not-neighbours = pegs { $from } and { $to } are not neighbours

hanoi-two-goals = goal= and to= both name the goal; leave one out
hanoi-too-many-for-rule = on { $pegs } pegs, rule= and goal= take at most { $most } disks
hanoi-goal-missing = an explicit board needs its goal spelt out, as in goal=CAB

hanoi-too-long = the shortest way has { $length } moves, more than can be counted out

hanoi-sheet-goal =
    Take each disk to the peg under which its number stands, in { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }, never onto a smaller disk. Write moves like A-B.

hanoi-graph-too-large = this lesson draws three pegs and up to { $most } disks
