answer-valid = valid
answer-invalid = invalid: { $conflicts }
answer-unknown = unknown
answer-gave-up = (at least: search gave up)

diagnosis-no-solution = the puzzle has no solution: { $diagnosis }
diagnosis-says = its text says: "{ $text }"
diagnosis-drawings = it has drawings, and does not say what they mean
diagnosis-other-solution = the rules that were read do not lead to the solution that it states
diagnosis-unread-rule = the puzzle has a rule that Ninefold cannot read; { $evidence }
diagnosis-own-digits = If some of these digits are your own, the mistake is likelier among them. Write a + before each, as in 5+3..7, and ask again.

usage-puzzle-first = put { $puzzle } after the command's name
usage-json-and-html = choose either --json or --to html
usage-print-flag = { $flag } needs --to pdf or --to svg
usage-pdf-to-terminal = a terminal cannot show a PDF; add --output puzzles.pdf
usage-output-is-input = cannot write { $file }: it is an input; choose another name

generate-gave-up = gave up after { $made } of { $wanted } puzzles: none of the last { $tries } tries was { $order }
generate-progress = made { $made } of { $wanted } in { $tried } tries
generate-loose = could not make { $order } and nothing harder; from here on, harder steps may follow it

hint-several = the puzzle has multiple solutions, so logic cannot finish it
hint-solved = the puzzle is already solved
hint-no-step = no step found
hint-no-end-reached = search reached its effort limit before the end
hint-solved-in = solved in { $count } { PLURAL($count, "step", "steps") }
hint-no-digit-reached = search reached its effort limit before a digit
hint-sure-rules = the puzzle has a rule that Ninefold cannot read, so the steps go only as far as its sure rules do

input-page = { $name }, page { $page }
standard-input = standard input
the-argument = the argument

output-not-written = cannot write { $name }: { $error }
output-failed = cannot write the output: { $error }

print-marks-reminder = marks are printed only with --marks

cage-query-none =
    no combination makes { $sum }{ $count ->
        [0] {""}
       *[other] {" "}in { $count } { PLURAL($count, "cell", "cells") }
    }{ $could_be_made ->
        [yes] {" "}with those digits in and out
       *[no] {""}
    }

hint-full-flag = --full prints the whole proof.

walkthrough-leaves-single = That leaves a single.
walkthrough-by-singles = Solved by singles alone.
walkthrough-solved = Solved in { $count } { PLURAL($count, "step", "steps") } besides singles. Step { $number } ({ $name }) cracks the puzzle.
walkthrough-singles = { PLURAL($count, "Single", "Singles") }

usage-see-help = { $mistake }; see `ninefold --help`
usage-unknown = there is no option or argument '{ $argument }' here
usage-no-command = there is no command '{ $word }'
usage-no-value = '{ $argument }' needs a value
usage-other-value = '{ $argument }' cannot be '{ $value }', only one of { $values }
usage-bad-value = '{ $argument }' cannot be '{ $value }'
usage-missing = '{ $argument }' is missing
usage-repeated = '{ $argument }' is given more than once
usage-conflict = '{ $argument }' cannot be used with '{ $other }'
usage-wrong = the arguments cannot be read

format-ron = Ninefold's own file
format-json = One JSON object
format-line = 81 characters
format-grid = Nine rows
format-marks = The forums' pencil-mark grid
format-sdk = SadMan and SudoCue
format-killer = The killer forums' 3x3::k: code
format-sudokupad = A SudokuPad link
format-pdf = Pages to print
format-svg = The same pages as one picture
format-html = One web page, with a picture for each step
usage-digits = expected digits from 1 to 9, such as 14
usage-languages = expected { $codes }

batch-progress = { $count } { PLURAL($count, "puzzle", "puzzles") } done
