words-lesson = Placing words
words-lesson-summary = How a word search is made: try a place, meet a clash, try again
words-lesson-place = from { $cell }, running { $way }
words-lesson-filled = it completes no listed or rude word
words-lesson-finished = the puzzle is finished
words-lesson-fill = Fill { $cell } with { $letter }: { $end }.
words-lesson-start =
    Hide { $words ->
        [one] { $words } word
       *[other] { $words } words
    } in an empty grid. The longest go first, while there is room.
words-lesson-try = Try { $tries }: { $word } { $place }.
words-lesson-clash = A clash at { $cell }: the { $letter } of { $other } is there already.
words-lesson-placed = No clash, so { $word } is written { $place }.
words-lesson-aside = { $most_tries } tries all clashed, so { $word } is set aside. The game would now move other words for it.
words-counter-placed = Placed
words-counter-clashes = Clashes
words-lesson-question = Does { $word } fit { $place }?
words-lesson-waiting = Not placed yet
