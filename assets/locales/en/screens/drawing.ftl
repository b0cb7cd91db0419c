describe-given = given { $digit }
describe-supposed = supposed { $digit }
describe-empty = empty
describe-marks = marks
describe-corner-marks = corner marks
describe-region = region { $number }
describe-selected = selected
describe-drawing =
    { $place ->
        [upper-left] { $name } at its upper left
        [above] { $name } above it
        [upper-right] { $name } at its upper right
        [left] { $name } at its left
        [right] { $name } at its right
        [lower-left] { $name } at its lower left
        [below] { $name } below it
        [lower-right] { $name } at its lower right
        [above-grid] { $name } above the grid
        [below-grid] { $name } below the grid
        [left-of-grid] { $name } left of the grid
        [right-of-grid] { $name } right of the grid
       *[middle] { $name }
    }
describe-from = from { $before }
describe-to = to { $after }

look-gray-disk = gray disk
look-gray-square = gray square
look-solid-line = solid line
look-hollow-line = hollow line
look-dotted-line = dotted line
look-dashed-line = dashed line
look-beaded-line = beaded line
