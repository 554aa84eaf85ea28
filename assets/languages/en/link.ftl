link-title = Link Up
link-help =
    Clear the board in pairs before the time bar runs out.

    Two like tiles clear when a line with at most two bends joins them through empty cells. The line may run around the outside of the board.

    { click-capital } one tile and then the other. If no pair is left, Shuffle rearranges the tiles so that they can be cleared.
link-keys = The arrows and Enter pick a tile, and X shuffles.
link-animals = Animals
link-shapes = Shapes
link-letters = Letters
link-shuffle = Shuffle
link-shuffling = Shuffling...
dial-width = Width
dial-height = Height
link-dial-kinds = Kinds
link-usual-kinds = Up to 10
link-dial-time = Time
link-untimed = Untimed
link-usual-time = 3 s a tile
link-one-minute = 1 minute
link-three-minutes = 3 minutes
link-ten-minutes = 10 minutes
link-dial-gravity = Gravity
link-no-gravity = None
link-down = Down
link-left = Left
link-progress = Cleared: { $cleared }/{ $all }
link-hint =
    The hint cleared a pair with { $bends ->
        [0] a straight line
        [one] { $bends } bend
       *[other] { $bends } bends
    }, and the rest can still be cleared.
link-goal = Match two like tiles that a line with at most two bends can join.
link-kinds =
    { $count ->
        [one] { $count } kind
       *[other] { $count } kinds
    }
link-tiles =
    { $count ->
        [one] { $count } tile
       *[other] { $count } tiles
    }
link-gravity = gravity

link-not-two-tiles = pick two tiles
link-not-alike = those two are not alike
link-no-line = no line with at most two bends joins those two
link-not-same-tiles = a shuffle must keep the same tiles
link-not-a-tile = "{ $text }" is not a tile; use A to Z and 0 to 9, + for a rock, and . for an empty cell

link-odd-size = a { $size } board has an odd number of cells, so they can't all pair; make a side even
link-too-many-kinds = a { $size } board holds { $pairs } pairs, so kinds must be from 1 to { $pairs }, not { $kinds }

link-stuck = no pair can be joined

link-odd-kind = there is an odd number of { $kind } tiles, so one is always left over
link-stuck-board = the board is stuck: no two like tiles can be joined
gave-up-after = gave up after { $positions } positions, with no answer either way
link-every-order-sticks = every order of clearing the pairs gets stuck

link-sheet =
    Join like pairs with at most two bends, and cross them out. Lines may go outside.{ $falls ->
        [yes] {" "}The rest then fall, so list the cells.
       *[no] {""}
    }

link-prompt = Now pick a like tile.
link-empty = empty
link-cursor =
    { $place }: { $name }{ $is_selected ->
        [yes] , selected
       *[no] {""}
    }

link-place = The Garden
link-food = Food
link-mahjong = Mahjong

link-up = Up
link-right = Right
link-apart-x = To the sides
link-apart-y = Up and down
link-together-x = From the sides
link-together-y = Middle row
link-dial-rocks = Rocks
dial-shape = Shape
link-hints =
    { $count ->
        [one] { $count } hint
       *[other] { $count } hints
    }
link-shuffles =
    { $count ->
        [one] { $count } shuffle
       *[other] { $count } shuffles
    }
link-rocks =
    { $count ->
        [one] { $count } rock
       *[other] { $count } rocks
    }

link-no-shuffles-left = this board has no shuffles left; undo, or restart

link-too-tall = a board is at most { $most } tall, not { $height }
link-too-rocky = so many rocks wall the tiles in; ask for fewer
link-walled-in = the rocks wall these tiles in, however they lie; undo, or restart

link-sheet-way =
    Tiles fall { $way ->
        [up] up
        [left] to the left
        [right] to the right
        [apart-x] out to the sides
        [apart-y] to the top and bottom
        [together-x] in from the sides
        [together-y] to the middle row
       *[down] down
    }.
link-sheet-rocks = No line crosses a grey rock.

link-rock = rock
