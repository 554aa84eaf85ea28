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

queens-anneal-worse = A move to { $square } adds { $rise }. At this temperature its chance is { $percent }%.
queens-anneal-no-worse = A move to { $square } is no worse, so it will be taken.
queens-anneal-moved =
    She moves, which leaves { $now ->
        [one] { $now } conflict
       *[other] { $now } conflicts
    }. It gets a little cooler.
queens-anneal-stayed = The dice say no, so she stays. It gets a little cooler.
queens-anneal-frozen =
    Frozen, with { $now ->
        [one] { $now } conflict
       *[other] { $now } conflicts
    } left. Slower cooling gives it more time.
counter-tries = Tries
queens-anneal-question = It adds { $rise }, and its chance is { $percent }%. Will she move?
queens-temperature = Temperature
queens-anneal-chances = The chance of a worse move

queens-domains-start = Each row is a variable. Its domain is the columns that still have a dot.
queens-domains-fewest = Row { $row } has the fewest values left: { $count }.
queens-domains-next =
    Row { $row } is next, with { $count ->
        [one] { $count } value
       *[other] { $count } values
    } to try.
queens-domains-placed = Put a queen on { $queen }.
queens-domains-pruned =
    She takes { $count ->
        [one] { $count } value
       *[other] { $count } values
    } from the empty rows.
queens-domains-revised =
    Row { $row } loses { $lost }: nothing left in row { $other } goes with { $count ->
        [one] it
       *[other] them
    }.
queens-domains-emptied = Row { $row } has no value left, so the last queen must go.
queens-domains-restored =
    Lift the queen from { $queen }, and give back { $count ->
        [one] { $count } value
       *[other] { $count } values
    }.
queens-domains-solved =
    Solved, after placing { $placed ->
        [one] { $placed } queen
       *[other] { $placed } queens
    }.
queens-domains-failed = Every value has been tried: there is no solution.
counter-placed = Placed
counter-pruned = Pruned
counter-undone = Undone
queens-domains-question = Will this queen leave some row with no value?
queens-domain-sizes = Values left
queens-arcs = Arcs waiting: { $count }
queens-domains = Domains

queens-genetic-generation =
    Generation { $generation }: the best of the twelve boards has { $best ->
        [one] { $best } conflict
       *[other] { $best } conflicts
    }.
queens-genetic-selected = The parents have { $one } and { $other } conflicts.
queens-genetic-crossed =
    The child takes { $cut ->
        [one] { $cut } row
       *[other] { $cut } rows
    } from the first and the rest from the second. It has { $child ->
        [one] { $child } conflict
       *[other] { $child } conflicts
    }.
queens-genetic-mutated = A mutation puts row { $row }'s queen in a random column, which leaves { $child }.
queens-genetic-unchanged = This child has no mutation.
queens-genetic-solved = No conflicts, in generation { $generation }.
queens-genetic-limit = Stopped at the limit of { $generation } generations, with { $best } left.
counter-generation = Generation
queens-genetic-question = Will the child be better than both parents?
queens-crossover = Crossover
queens-population = Conflicts, and columns

queens-local-start =
    Every row has a queen, and { $now ->
        [one] { $now } pair
       *[other] { $now } pairs
    } attack each other.
queens-hill-priced = Each square shows the conflicts if its row's queen moved there. The lowest is { $lowest }, against { $now } now.
queens-hill-sideways = Nothing is lower, so step sideways to { $square }: still { $now }.
queens-hill-moved = Move to { $square }: down to { $now }.
queens-hill-restarted = No move leads down. Start again at random, from { $now }.
queens-hill-stuck = Stuck at { $now }: no one move leads down, yet this is no solution.
queens-local-solved =
    No conflicts, after { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }.
counter-restarts = Restarts
queens-hill-question = Can one move bring the conflicts below { $now }?
queens-hill-neighbours = The best moves

queens-next-row = Next row
queens-first-row = In order
queens-fewest-values = Fewest values
queens-sideways = Sideways
queens-sideways-on = Sideways: on
queens-restarts-on = Restarts: on
queens-cooling = Cooling
queens-cooling-medium = Steady
queens-cooling-fast = Fast
queens-cooling-slow = Slow
queens-forward = Forward checking
queens-forward-summary = Each queen prunes the rows to come; take the tightest row first
queens-ac3 = Arc consistency
queens-ac3-summary = AC-3: drop every value that some other row can't go with
queens-race = The queens' race
queens-race-summary = Plain backtracking against forward checking and fewest values
queens-hill = Hill climbing
queens-hill-summary = Always make the best single move, and get stuck
queens-annealing = Annealing
queens-annealing-summary = Take worse moves too, less often as it cools
queens-genetic = Genetic algorithm
queens-genetic-summary = Breed boards by selection, crossover and mutation

queens-race-solved =
    { $name } needed { $placed ->
        [one] { $placed } queen
       *[other] { $placed } queens
    }
queens-race-failed = { $name } found no solution
queens-race-holds = { $name } has { $count } down
queens-race-question = Which will finish first?
