not-a-puzzle = "{ $text }" is not a puzzle; an ID starts with { $known }, as in hanoi:4
several-boards = that is { $count } boards; give one at a time
not-a-lesson = "{ $text }" is not a lesson; choose { $known }

not-counted = { $puzzle } solutions can't be counted; try queens:8
not-printed = { $puzzle } has no worksheet
no-answer-to-print = it has no answer to print: { $reason }
lesson-of-another-puzzle = the lesson { $lesson } is not about { $puzzle }; give it a board of its own puzzle
not-marked = programs for { $puzzle } can't be marked; use a hanoi, queens or slide board

obstacle-with-way-out = { $obstacle }. { $tool } or undo
board-unsolvable = This board can't be solved: { $flaw }.

unsolvable-from-here = It can't be solved from here: { $reason }
no-hint = No hint: the solver { $reason }

not-a-move = "{ $text }" is not a move

save-out-of-range = its place or its clock is out of range

time-is-up = Time is up
solved-in =
    Solved in { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }, { $time }.
stuck-at-start = Stuck: { $why }. { $tool }.
stuck-with-way-out = Stuck: { $why }. { $tool } or undo.
stuck-undo = Stuck: { $why }. Undo or restart.
thinking = Thinking...
solving =
    Solving: { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    } to go. Touch the board to take over.

speed-1 = 1/s
speed-3 = 3/s
speed-10 = 10/s
speed-50 = 50/s
speed-500 = 500/s
speed-10000 = 10k/s
speed-most = Max
class-right = Right! { $sentence }
class-wrong = Not quite; the answer is "{ $answer }". { $sentence }
class-answer = The answer is "{ $answer }". { $sentence }
lesson-at-limit = Stopped at the limit of { $steps } steps: this search grows too fast.
stop-asking = Stop asking
ask-the-class = Ask the class
to-the-start = To the start
reveal = Reveal the answer
to-the-end = To the end
step-of =
    { $step } / { $steps }{ $is_whole ->
        [yes] {""}
       *[no] +
    }

import-damaged = That file is damaged, or is not a Puzzlebox export. Nothing was changed.
import-newer = That file is from a newer version of Puzzlebox; update this one. Nothing was changed.
imported =
    Imported { $scores ->
        [one] { $scores } new score
       *[other] { $scores } new scores
    }, { $games ->
        [one] { $games } unfinished game
       *[other] { $games } unfinished games
    } and { $lists ->
        [one] { $lists } word list
       *[other] { $lists } word lists
    }.
import-not-saved = The import was not saved ({ $cause }), and lasts only until you close Puzzlebox. Keep the file, make room, and import it again.

save-damaged = is damaged
save-newer = is from a newer version of Puzzlebox
save-unreadable = can't be read ({ $cause })
save-left = The saved file { $name } { $problem }. It is left as it is.
save-set-aside = The saved file { $name } { $problem }. It is set aside as { $aside }.
save-untouchable = { $name } must be left as it is
cannot-save = Puzzlebox can't save ({ $cause }). You can play on, and keep your progress with Export in Settings.

gallery-found-of = { $count } of { $all } found
gallery-found = { $count } found

save-unplayable = is damaged ({ $cause })
list-saved = Saved as "{ $name }": the words and clues, without these options.
list-not-saved = The list was not saved ({ $cause }). Keep it with Export in Settings, or remove your picture or old lists and save it again.

raced = speed mode

not-explained = only a board that is solved by deduction can be explained, such as queens:8,regions=yes@1

no-hints-left = this board has no hints left

combo = Combo x{ $count }! { $points } points.

zoom-in = Zoom in
zoom-out = Zoom out
whole-tree-caption =
    { $is_cut ->
        [yes] The first{" "}
       *[no] {""}
    }{ $count ->
        [one] { $count } board
       *[other] { $count } boards
    }
