slide-heuristic = Heuristic
slide-manhattan = Manhattan
slide-linear-conflict = Linear conflict
slide-misplaced = Misplaced tiles
slide-bfs = Breadth-first search
slide-bfs-summary = Try every board one move away, then two, then three
slide-astar = A* search
slide-astar-summary = Always go on from the board that looks best
slide-idastar = IDA* search
slide-idastar-summary = Search depth-first under a rising bound, with almost no memory
slide-race = The race
slide-race-summary = Any three searches side by side on one board
slide-parity = Parity
slide-parity-summary = Why half of all sliding boards can't be solved

slide-parity-even = even, so it can be solved
slide-parity-odd = odd, so it can't be solved
slide-parity-pick = { click-capital } another tile to swap with { $tile }.
slide-parity-swapped = Swapping { $one } and { $other } flipped the parity: { $total } is { $verdict }.
slide-parity-start = The total is { $total }: { $verdict }. Step to slide, or { click } two tiles to swap them.
slide-parity-end = { $slides } slides, and none changed the parity: the total, { $total }, is still { $verdict }.
slide-parity-sideways = Tile { $tile } slid sideways and passed no one. The total is still { $total }: { $verdict }.
slide-tiles =
    { $count ->
        [one] { $count } tile
       *[other] { $count } tiles
    }
slide-parity-upright = Tile { $tile } passed { $passed }: inversions { $before } to { $now }. The total, { $total }, is still { $verdict }.
slide-even = even
slide-odd = odd
slide-counter-slides = Slides
slide-counter-total = Total
slide-parity-question = Tile { $tile } slides next. Will the number of inversions change?
slide-parity-arcs = Row by row: an arc is an inversion
slide-parity-sum = The sum
slide-parity-inversions = inversions:       { $count }
slide-parity-rows = gap's rows away:  { $rows }
slide-parity-not-used = not used
slide-parity-total = total:            { $total }

slide-race-found =
    { $name } found { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    } ({ $expanded } expanded)
slide-race-limit = { $name } hit its limit
slide-race-exhausted = { $name } ran out of boards
slide-race-holds =
    { $name } holds { $boards ->
        [one] { $boards } board
       *[other] { $boards } boards
    }
slide-race-round = Round { $round }: { $states }.
slide-race-who-wins = Which search will reach the goal first?
slide-race-who-holds = After the next round, which search holds the fewest boards?
slide-race-winning-round = It gets there in round { $round }: play on and watch.
counter-expanded = Expanded
counter-held = Held
slide-race-scale = 1 to { $highest }, log scale
slide-race-boards = Boards
slide-race-heading = { $indent }expanded     held

slide-node-slide = slide
slide-node-start = start
slide-conflict-note = {" "}Conflicts add { $extra } to the corners' { $corners }.
slide-node-cut = cut
slide-node-done = done
slide-bfs-start = The queue holds only the start. g counts the moves made so far.
slide-search-start = g counts the moves so far, and h = { $h } is the least that can remain.{ $note }
slide-bfs-taken = Take the oldest board from the queue: it is { $moves } from the start.
slide-astar-taken = Take the board with the lowest score: { $score }.{ $note }
slide-idastar-taken = Take the newest board: { $score }, against a bound of { $bound }.{ $note }
slide-idastar-expanded =
    This board is within the bound, so go deeper: { $added ->
        [one] { $added } slide
       *[other] { $added } slides
    } to try.
slide-search-expanded =
    This board is not the goal, so expand it: its slides give { $boards ->
        [one] { $boards } new board
       *[other] { $boards } new boards
    }.
slide-idastar-cut = f = { $f } is over the bound of { $bound }, so turn back here.
slide-idastar-raised = No way home fits the old bound. Raise it to { $bound } and start again.
slide-search-found =
    The goal, in { $moves }: the fewest possible, after expanding { $boards ->
        [one] { $boards } board
       *[other] { $boards } boards
    }.
slide-search-exhausted = No board is left waiting: every reachable one was tried, and none is the goal.
slide-search-limit-unsolvable = Stopped at the limit. This board has no solution, which the parity lesson shows with no search at all.
slide-search-limit-time = Stopped at the limit of { $most } expansions: too slow for this board.
slide-search-limit-memory = Stopped at the limit of { $most } boards held: memory is this search's weakness.
counter-bound = Bound
counter-frontier = Frontier
slide-idastar-question = g = { $g }, h = { $h }, and the bound is { $bound }. Do we go deeper?
slide-search-question = How many new boards will this board's slides add?
slide-search-tree = Search tree; gold is the path here
slide-queue = Queue, oldest first
slide-frontier = Frontier, lowest f first
slide-stack = Stack, newest first
slide-row-start = start{ $padding }
slide-row-slide = slide { $tile }
slide-frontier-row =
    { $slide }  { $score }{ $is_taken ->
        [yes] {" "} taken
       *[no] {""}
    }

slide-dfs-summary = Follow one path down to a limit before trying the next
slide-deepening-summary = Search depth-first to depth 0, then 1, then 2
slide-uniform-cost-summary = Cheapest first, when a slide costs its tile's number
slide-bidirectional-summary = Search from both ends until the two searches meet
slide-greedy-summary = Go on from the board that looks nearest, whatever it cost
slide-weighted-summary = Trust the estimate more, and trade length for speed

slide-dfs = Depth-first search
slide-deepening = Iterative deepening
slide-uniform-cost = Uniform cost
slide-bidirectional = Bidirectional
slide-greedy = Greedy best-first
slide-weighted = Weighted A*
slide-lane-1 = Lane 1
slide-lane-2 = Lane 2
slide-lane-3 = Lane 3

slide-pattern = Pattern tables
slide-over = 3 x Manhattan
slide-graph-search = Graph
slide-tree-search = Tree
slide-search-kind = Search
slide-order = Gap tries
slide-order-udlr = U D L R
slide-order-lrud = L R U D
slide-order-urdl = U R D L
slide-order-rldu = R L D U
slide-oldest = Oldest
slide-newest = Newest
slide-tie = Ties go to
slide-lowest-h = Lowest h
slide-limit = Depth limit
slide-limit-10 = Depth 10
slide-limit-5 = Depth 5
slide-limit-20 = Depth 20
slide-limit-31 = Depth 31
slide-weight = Weight
slide-weight-2 = w = 2
slide-weight-15 = w = 1.5
slide-weight-3 = w = 3
slide-weight-5 = w = 5

slide-stack-start =
    The frontier is a stack. No path may be longer than { $bound ->
        [one] { $bound } move
       *[other] { $bound } moves
    }.
slide-cost-start = A slide costs its tile's number, and g adds those costs up.
slide-two-way-start = One queue holds the start and the goal, and a search spreads from each.
slide-over-start = h = { $h } may be more than really remains, so the way found may be too long.
slide-backward-taken = Take the oldest board from the queue: it is { $moves } from the goal.
slide-stack-taken = Take the newest board: it is { $moves } deep, and the bound is { $bound }.
slide-cost-found =
    The goal, in { $moves } that cost { $cost }, after expanding { $boards ->
        [one] { $boards } board
       *[other] { $boards } boards
    }.
slide-two-way-found =
    The searches meet: a way of { $moves }, after expanding { $boards ->
        [one] { $boards } board
       *[other] { $boards } boards
    }.
slide-tree-expanded =
    It is not the goal. Add its { $added ->
        [one] { $added } slide
       *[other] { $added } slides
    }, seen before or not.
slide-depth-cut = It is not the goal, and it lies at the bound of { $bound }: go no deeper.
slide-depth-raised = Nothing so near is the goal. Start again with a bound of { $bound }.
slide-depth-exhausted = No way has { $bound } moves or fewer. A longer one may exist.
counter-generated = Generated
counter-length = Length
