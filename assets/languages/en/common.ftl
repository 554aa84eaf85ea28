# Every message can select on $pointer, which is finger or mouse.

joint-and = {" and "}
joint-or = {" or "}
joint-comma = {", "}
joint-semicolon = {"; "}
joint-space = {" "}
full-stop = .

click =
    { $pointer ->
        [finger] tap
       *[mouse] click
    }
click-capital =
    { $pointer ->
        [finger] Tap
       *[mouse] Click
    }
moves =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }

cell = row { $row }, column { $column }
not-a-cell = "{ $text }" is not a cell; write row,column, such as 2,5
not-two-cells = "{ $text }" is not two cells; write them like 0,1-3,4
direction-up-left = up and left
direction-up = up
direction-up-right = up and right
direction-left = left
direction-nowhere = nowhere
direction-right = right
direction-down-left = down and left
direction-down = down
direction-down-right = down and right

id-too-long = that is far too long to be a game ID
id-option-twice = the option "{ $key }" is given twice; keep one
id-size-missing = a size is missing after the colon
id-not-an-option = "{ $text }" is not an option; write it as name=value
id-board-and-seed = an ID has either a board or a seed; remove the part from @ on
id-seed-too-large = the seed { $text } is too large; the limit is { $limit }
id-not-a-seed = "{ $text }" is not a seed; after @ put a whole number from 0, or one word
id-no-options = none
id-unknown-option = { $puzzle } has no option "{ $key }"; it takes { $known }
id-count-out-of-range = { $what } must be from 1 to { $to_play } to play, or from 1 to { $most } on the command line, not "{ $text }"
id-width = the width in "{ $size }"
id-height = the height in "{ $size }"
id-not-among = { $key } must be { $known }, not "{ $text }"
id-number-out-of-range = { $what } must be a number from { $least } to { $most }, not "{ $text }"
id-wrong-row-count = the { $size } board needs { $wanted } rows parted by /, but this has { $found }
id-wrong-row-length = the row "{ $row }" has { $found } cells, but the { $size } board needs { $wanted }

link-damaged = this link is cut short or damaged; ask for it again, and copy all of it

pause = Pause
are-you-sure = Sure?
stepper-previous = { $name }: previous
stepper-next = { $name }: next

key-space = Space
key-control = Ctrl+{ $letter }
key-arrow = { $direction } arrow
key-enter = Enter
key-escape = Esc
key-tab = Tab
key-backspace = Backspace
key-delete = Delete
key-home = Home
key-end = End
key-page-up = Page Up
key-page-down = Page Down

previous-page = Previous page
next-page = Next page
page-of = { $page } of { $pages }

tooltip-with-key = { $label } ({ $key })
spoken-button = Button: { $label }.
spoken-switch =
    Switch: { $label }, { $on ->
        [yes] on
       *[no] off
    }.
spoken-tab =
    Tab: { $label }{ $chosen ->
        [yes] , chosen
       *[no] {""}
    }.
spoken-slider = Slider: { $label }.

ladder-very-easy = Very easy
ladder-easy = Easy
ladder-medium = Medium
ladder-tricky = Tricky
ladder-hard = Hard

yes = Yes
no = No
lesson-no-rows = None
lesson-more-rows = and { $count } more
choice-code = Code
code-pseudo = Pseudo-code
code-python = Python
code-java = Java

id-of-another-puzzle = "{ $text }" is not a { $puzzle } ID

sheet-key-numbered = Answer key, sheet { $number }
sheet-numbered = Sheet { $number }
sheet-key = Answer key
sheet-name = Name
sheet-date = Date
sheet-continued = { $title }, continued

pdf-no-font = no font on this machine has the letter { $letter } (U+{ $code }); install one that does, such as Noto
pdf-damaged-font = a font on this machine is damaged
pdf-no-size = the page has no size
pdf-failed = the PDF could not be made: { $cause }

shape-heart = Heart
shape-circle = Circle
shape-diamond = Diamond
shape-star = Star
shape-cross = Cross
shape-ring = Ring
shape-triangle = Triangle
shape-house = House
shape-tree = Tree
shape-fish = Fish
shape-moon = Moon
shape-butterfly = Butterfly
shape-cat = Cat
shape-apple = Apple
not-a-shape = "{ $text }" is not a shape; choose { $known }, or draw one as rows of 1 and 0, such as 010-111-010
shape-blank = the picture is all one shade; use a solid dark shape on a light ground

level-title = { $number }. { $name }

points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }

not-a-level = "{ $text }" is not a level; write it like link-7

topic-uninformed = Uninformed search
topic-informed = Informed search
topic-constraints = Constraints
topic-local = Local search
topic-recursion = Recursion and graphs
topic-craft = How puzzles work

homework-without-id = this link has lost its board; ask for it again
