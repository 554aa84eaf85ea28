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
