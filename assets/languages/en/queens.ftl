queens-title = Queens
queens-help =
    Place as many queens as there are rows, so that no two share a row, a column or a diagonal.

    { click-capital } a square to add a queen, and again to lift her. A red line joins queens that attack each other, and Shade crosses out every square under attack. Given queens stay: they are marked dark, and with a lock where one fits.

    Try the row with the fewest free squares first.
queens-keys = The arrows and Enter pick a square, and X shades.
queens-queens = Queens
queens-crowns = Crowns
queens-cats = Cats
queens-shade = Shade
queens-empty-start = Empty
queens-given-start = Some given
queens-too-many-to-show = the screen takes 1 to { $most } queens, not { $size }; the solve command takes more
queens-progress = Queens: { $placed } of { $size }
queens-hint-attacked = Lift the queen at { $square }: she is under attack.
queens-hint-dead-end = These queens lead nowhere. Lift the one at { $square }.
queens-hint-last = Put a queen at { $square }: it is the last free square.
queens-hint = Put a queen at { $square }: the other { $others } then still fit.
queens-goal-one = Place the one queen.
queens-goal = Place { $size } queens so that no two share a row, column or diagonal.
queens-some-given = some given

off-the-board = { $cell } is off the board
queens-is-given = that queen is given, and stays where she is
queens-none-left = every queen is on the board; lift one first
queens-a-row = a row
queens-a-diagonal = a diagonal
queens-wrong-length = queens:{ $size } needs a column or - for each of { $size } rows, but this has { $rows }
queens-a-column = a column

queens-too-many-to-count = count takes 1 to { $largest } queens, not { $size }

queens-too-many-to-seed = a seeded board has 1 to { $most } queens; leave the seed out for a larger one
queens-none-to-give = { $size } queens have no solution, so none can be given; use a size of 1, or of 4 or more

queens-the-size = the size
queens-number-of-queens = the number of queens

queens-no-solution = there is no solution for { $size } queens, since two always share a line
queens-given-clash = the given queens at { $one } and { $other } share { $line }
queens-repair-failed = local repair found no completion, and too many rows are empty to try all
queens-given-block = the given queens leave no way to place the rest

queens-too-many-to-print = a worksheet takes 1 to { $most } queens
queens-sheet =
    Draw { $has_given ->
        [yes] { $count ->
            [one] { $count } more queen
           *[other] { $count } more queens
        }
       *[no] { $count ->
            [one] { $count } queen
           *[other] { $count } queens
        }
    }, so that no two share a row, a column or a diagonal.

queens-prompt = Two queens share { $line }. Lift one of them.
queens-cursor-attacked = a queen, under attack
queens-cursor-queen = a queen
queens-cursor-unsafe = empty, under attack
queens-cursor-free = free
cursor-on = { $place }: { $state }

queens-place = The Castle

queens-rows =
    { $count ->
        [one] row
       *[other] rows
    } { $numbers }
queens-columns =
    { $count ->
        [one] column
       *[other] columns
    } { $numbers }
queens-last-square = { $unit } has only one square left, so its queen goes there
queens-confined =
    what is left of { $inner } lies wholly in { $outer }, so the rest of { $count ->
        [one] it
       *[other] them
    } is out
queens-squeezed =
    a queen on { $count ->
        [one] the crossed square
       *[other] any crossed square
    } would leave { $unit } with nothing
queens-supposed = if a queen stood on { $square }, { $unit } would soon have nothing left
queens-supposed-forcing = a queen on { $square } would force { $count } more, and leave { $unit } with nothing
queens-wrong-queen = The queen on { $square } can't stay: the board can't be finished with her.
queens-wrong-cross = Look again at the cross on { $square }: nothing rules that square out.
queens-guess = No deduction settles { $unit }. A queen on { $square } leads to a solution.

queens-red = red
queens-blue = blue
queens-yellow = yellow
queens-green = green
queens-purple = purple
queens-orange = orange
queens-pink = pink
queens-white = white
queens-teal = teal
queens-grey = grey
queens-brown = brown
queens-lime = lime
queens-magenta = magenta
queens-ice = ice
queens-olive = olive
queens-indigo = indigo
queens-sand = sand
queens-mint = mint
queens-rose = rose
queens-lilac = lilac
queens-region = { $color } ({ $letter })

queens-letters = Letters
queens-dial-regions = Regions
none = None
queens-regions-not-taught = this lesson knows only classic queens; on a board with regions, try forward checking
queens-regions-goal = Put one queen in each row, column and region. No two may touch.
queens-regions = regions

queens-a-region = a region
queens-a-corner = a corner

queens-regions-size = regions are dealt for 5 to 12 queens, not { $size }
queens-regions-missing = an explicit board needs its regions spelt out, as in regions=ABBB/ACCB/ACDD/ACDD

queens-too-many-regions = a board with regions has at most { $most } rows
queens-not-a-region = "{ $text }" is not a region; write regions=yes, or rows of letters such as ABBB/ACCB/ACDD/ACDD
queens-region-count = a board of { $size } rows needs { $size } regions, but this has { $found }

queens-regions-block = there is no way to have a queen in every row, column and region

queens-touching = Two queens touch at a corner.
queens-cursor-crossed = crossed out
