queens-tree-done = Every branch has been tried and left.
queens-caption-columns = The array columns[]
queens-caption-numbers =
    A test now reads { $cost ->
        [one] { $cost } number
       *[other] { $cost } numbers
    }
queens-caption-grid = The 2D array
queens-caption-squares =
    A test now reads { $cost ->
        [one] { $cost } square
       *[other] { $cost } squares
    }
queens-caption-masks-row = Masks for row { $row }: a test is one AND
queens-caption-masks = The bit masks
queens-start-left-out = Of two queens that attack each other, only one stays. Fill the other rows from the top.
queens-start-given = The dark queens stay. Fill the other rows from the top, trying each column in turn.
queens-start = Fill the rows from the top, trying each column in turn. { click-capital } a square to start with a queen there.
queens-testing = isForbidden({ $square }): does any queen attack row { $row }, column { $column }?
queens-forbidden = Forbidden: the queen at { $attacker } attacks { $square } along { $line }.
queens-added = addQueen({ $square }): the test finds no attacker, so she stays for now.
queens-removed = removeQueen({ $row }): nothing more lies beyond { $square }, so take her back.
queens-false-solution = The broken program calls this a solution, but { $one } and { $other } share { $line }.
queens-found =
    Solution { $number }, after { $tests ->
        [one] { $tests } test
       *[other] { $tests } tests
    }: every row has a queen.
queens-finished =
    Every choice has been tried: { $count ->
        [one] { $count } solution
       *[other] { $count } solutions
    } in { $tests ->
        [one] { $tests } test
       *[other] { $tests } tests
    }.
queens-finished-broken =
    Every choice has been tried with no { $is_column ->
        [yes] column
       *[no] diagonal
    } test: { $count ->
        [one] { $count } board
       *[other] { $count } boards
    } in { $tests ->
        [one] { $tests } test
       *[other] { $tests } tests
    }.
counter-tests = Tests
counter-cost = Cost
counter-found = Found
queens-test-question = Will isForbidden refuse the marked square, { $square }?
queens-newest = Newest found
search-tree = Search tree

queens-conflicts =
    { $conflicts ->
        [one] { $conflicts } conflict
       *[other] { $conflicts } conflicts
    }
queens-repair-start = Every row has a queen, with { $total }. A number counts its square's attackers from other rows.
queens-repair-picked = The queen in row { $row } is attacked by { $attackers }. Look along her row for the lowest number.
queens-repair-stays = Nowhere in row { $row } is better, so she stays: still { $total }.
queens-repair-moved =
    She moves from column { $from } to { $to }, where she has { $attackers ->
        [one] { $attackers } attacker
       *[other] { $attackers } attackers
    }: { $total } left.
queens-repair-restarted = No end in sight, so start again at random, with { $total }.
queens-repair-solved =
    No conflicts: solved in { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }, with no backtracking at all.
queens-repair-gave-up =
    Stopped at the limit of { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }. Repair can never prove that there is no solution.
counter-turns = Turns
counter-conflicts = Conflicts
queens-repair-question = The marked queen is attacked by { $attackers }. Will her move lower the total?
queens-repair-plot = Conflicts, 0 to { $highest }
queens-repair-attacked = Attacked queens
queens-repair-row = row { $row } column { $column } by { $attackers }

queens-data = Data
queens-data-columns = columns[]
queens-data-grid = 2D array
queens-data-masks = Bit masks
queens-find = Find
queens-find-first = First
queens-find-all = All
queens-break = Break it
queens-break-column = No column test
queens-break-diagonal = No diagonal test
queens-backtracking = Backtracking
queens-backtracking-summary = Place queens row by row, and take them back at each dead end
queens-min-conflicts = Min-conflicts
queens-min-conflicts-summary = Start with a wrong board, and repair it one queen at a time
