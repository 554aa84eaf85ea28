queens-read-grids = grids
queens-read-columns = lists of columns
queens-read-pairs = row and column pairs
queens-read-squares = chess squares
queens-denial-and-board = line { $line } says that there is no solution, but the file also holds a full board
queens-read-turned = { $form }, column first

queens-read-from-1 = { $form }, counted from 1
queens-attempt-or-answer = the board on line { $line } may be a search's attempt or an answer; print only the answers
queens-read-off-board = the queen at { $square } is off the board
queens-a-square = a square
queens-read-clash = the queen at { $square } shares { $line } with the one at { $other }

queens-regions-not-marked = the marker knows only classic queens, not boards with regions
