file-pdf = a PDF
file-png = a PNG picture
file-jpeg = a JPEG photo
file-gif = a GIF picture
file-zip = an office document or a zip archive
file-old-office = an old Word or Excel document
file-rtf = a rich-text (RTF) document
file-archive = a compressed archive
file-program = a program
file-class = a compiled Java class
file-web-page = a web page
file-database = a database
file-media = a photo or a video

file-binary = a binary file

list-foreign-file = this is { $kind }, not a word list; save or paste the words as plain text
list-too-large = a word list can be at most 1 MB; split it into smaller lists

list-overlong = its { $letters } letters are too long for any grid; the most is { $longest_word }
list-too-many = a list can have at most { $most } words, and this has { $count }; split it
quoted = "{ $text }"
list-others =
    { $count ->
        [one] { $count } other
       *[other] { $count } others
    }
list-lost-letters = part of it was lost when the file was saved; save it again as UTF-8
list-symbol = "{ $symbol }" is not a letter
list-no-letters = it has no letters
list-too-short = a word needs at least two letters
list-far-too-long = it is far too long for a word
list-same-in-grid = in the grid it is the same as "{ $text }"
list-other-clue = it is in the list already, with another clue
list-repeats = repeated, and used once: { $words }

list-empty-column = column { $number } has no words; choose { $known }
list-set-aside = read as headings, not words: { $words }
list-doubtful-row = the first row, { $words }, is read as words; delete it if it is a heading
list-strays = passed over, with nothing in the column of words: { $words }
list-spare-columns = columns that give neither words nor clues: { $columns }
list-no-words = there are no words in it; write one word on each line
