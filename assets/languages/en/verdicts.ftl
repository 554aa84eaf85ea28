verdict-read-as-nothing = nothing
verdict-empty-file = the file is empty
verdict-line-not-understood = line { $line } was not understood: "{ $text }"
verdict-one-run-fails = one run solves this board, but the one at line { $line } does not; hand in one run
verdict-read-as-denial = a statement that there is no solution
verdict-solved = solved
verdict-unfinished = unfinished
verdict-illegal = illegal
verdict-unreadable = unreadable
verdict-true-denial = rightly says that there is no solution
verdict-false-denial = says that there is no solution, but there is one
verdict-stops-short =
    stops after { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }, before the goal
verdict-illegal-move = move { $number }, line { $line }: { $reason }
verdict-solutions =
    { $count ->
        [one] { $count } solution
       *[other] { $count } different solutions
    }
verdict-runs-and-best = runs of { $lengths } moves; the fewest possible is { $best }
verdict-runs = runs of { $lengths } moves
verdict-fewest =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }, the fewest possible
verdict-moves-and-best =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }; the fewest possible is { $best }

verdict-too-many-moves = the file holds over 5 million moves; is the program in an endless loop?
verdict-line-too-long = line { $line } is over the limit of 1 MB; is the program in an endless loop?
verdict-too-many-lines = the file is over the limit of 5 million lines; is the program in an endless loop?

verdict-crash = the program crashed at line { $line } of its output: "{ $text }"
verdict-source-code = line { $line } is source code; hand in what the program prints
