link-lesson = Finding the line
link-lesson-summary = How Link Up looks for a line with no, one or two corners
link-line-kind =
    { $corners ->
        [0] straight
        [one] one corner
       *[other] two corners
    }
link-lesson-pick-second = Now { click } a tile like it.
link-lesson-chosen =
    Can { $from } and { $to } be joined? The search has { $lines ->
        [one] { $lines } line
       *[other] { $lines } lines
    } to try.
link-lesson-first-straight = To find out, the search first tries going straight.
link-lesson-first = To find out, the search first tries { $kind }, at { $corners }.
link-lesson-try = Try { $kind }, at { $corners }.
link-lesson-blocked = The tile at { $cell } is in the way.
link-lesson-joined = Every cell on it is empty ({ $kind }), so the pair clears.
link-lesson-apart = Every line is blocked, so these two stay for now.
link-lesson-clear =
    The board is clear, after trying { $lines ->
        [one] { $lines } line
       *[other] { $lines } lines
    }.
link-lesson-stuck = No pair can be joined: the board is stuck.
link-lesson-start = Step to test a pair, or { click } two like tiles yourself. Cells are row,column from 0.
link-counter-lines = Lines tried
link-counter-pairs = Pairs
link-answer-straight = Straight
link-answer-one = 1 bend
link-answer-two = 2 bends
link-answer-none = No line
link-lesson-question = What is the simplest line that joins the two marked tiles?
link-lesson-lines = Lines to try; dots are the rays
