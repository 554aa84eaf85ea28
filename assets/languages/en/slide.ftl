slide-title = Sliding Tiles
slide-help =
    Put the tiles in order by sliding them into the gap.

    { click-capital } or drag a tile beside the gap. A tile further along the gap's row or column pushes the whole run.

    Finish the top row first, then the next. Bring the last two tiles of a row home together.
slide-keys = Each arrow key pushes a tile that way.
slide-numbers = Numbers
slide-letters = Letters
slide-picture = Picture
slide-dial-goal = Gap ends
slide-goal-last = Last
slide-goal-first = First
slide-hint-shortest = Slide the marked tile { $way }: the shortest way home is { $moves }.
slide-hint-quick = Slide the marked tile { $way }: the quick method gets home in { $moves }, perhaps not the fewest.
slide-goal =
    Slide the tiles into order, with the gap { $is_first ->
        [yes] first
       *[no] last
    }.
slide-gap-first = gap first

slide-no-such-tile = there is no tile { $tile }
slide-not-beside-gap = tile { $tile } is not beside the gap
slide-wrong-length = a { $size } board needs { $area } numbers, with 0 for the gap, but this has { $given }
slide-a-tile = a tile
slide-tiles-are =
    { $tiles } { $count ->
        [one] is
       *[other] are
    }
slide-repeated = { $repeated } repeated and { $missing } missing; give each tile once
slide-inversions =
    { $count ->
        [one] { $count } inversion
       *[other] { $count } inversions
    }
slide-unsolvable-even-width =
    it has { $inversions } and the gap is { $rows ->
        [one] { $rows } row
       *[other] { $rows } rows
    } from its home row; the sum is odd, and no slide makes it even
slide-unsolvable-odd-width = it has { $inversions }, an odd number, and at this width no slide makes it even

slide-sheet =
    Write the tiles to slide, in order. It can be done in { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }.
slide-sheet-start = Start
slide-sheet-goal = Goal

slide-not-in-line = only a tile in the gap's row or column can slide
slide-not-that-way = no tile can slide that way
slide-beside =
    { $tile } { $side ->
        [above] above
        [below] below
        [left] left
       *[right] right
    }
slide-cursor = Gap at { $place }: { $tiles }

slide-place = The Workshop

slide-harbour = Harbour
slide-reef = Reef
slide-balloons = Balloons
slide-fox = Fox
slide-market = Market
slide-window = Window
slide-rocket = Rocket
slide-peacock = Peacock

slide-speed = Speed mode
slide-fringe = Fringe colours
slide-goal-spiral = Spiral
slide-dial-moves = Moves
slide-any-length = Any
slide-dial-walls = Walls
slide-walls-not-taught = the lessons can't take a board with walls
slide-goal-not-taught = the parity lesson needs a goal whose tiles are in order
slide-goal-is-spiral = Slide the tiles into a spiral, as on the card.
slide-goal-is-own = Slide the tiles to match the card.
slide-spiral = spiral
slide-own-goal = own goal
slide-walls =
    { $count ->
        [one] { $count } wall
       *[other] { $count } walls
    }

slide-unsolvable-walls = no way round the walls brings the tiles into the goal's order

slide-too-large-for-walls = walls need a board of at most { $most } cells
slide-walled-off = the walls cut the board in two; leave a way between the parts
slide-goal-places-walls = a goal that is spelt out places its own walls, with w; leave out walls=
slide-walls-differ = the goal must have its walls where the board has them
slide-never-so-far =
    no such board needs more than { $most ->
        [one] { $most } move
       *[other] { $most } moves
    }
slide-not-so-far = no board that needs { $moves } moves was found; ask for fewer

slide-all-walls = a board needs a gap and at least one tile
slide-not-a-goal = goal must be last, first, spiral, or the tiles row by row such as 3-1-2-0, not "{ $text }"
slide-in-the-goal = in the goal, { $problem }

slide-no-clear-run = only a tile in a straight, clear line with the gap can slide
