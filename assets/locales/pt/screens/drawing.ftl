describe-given = { $digit } inicial
describe-supposed = { $digit } suposto
describe-empty = vazia
describe-marks = marcas
describe-corner-marks = marcas de canto
describe-region = região { $number }
describe-selected = selecionada
describe-drawing =
    { $place ->
        [upper-left] { $name } no alto, à esquerda
        [above] { $name } acima
        [upper-right] { $name } no alto, à direita
        [left] { $name } à esquerda
        [right] { $name } à direita
        [lower-left] { $name } embaixo, à esquerda
        [below] { $name } abaixo
        [lower-right] { $name } embaixo, à direita
        [above-grid] { $name } acima da grade
        [below-grid] { $name } abaixo da grade
        [left-of-grid] { $name } à esquerda da grade
        [right-of-grid] { $name } à direita da grade
       *[middle] { $name }
    }
describe-from = de { $before }
describe-to = para { $after }

look-gray-disk = disco cinza
look-gray-square = quadrado cinza
look-solid-line = linha contínua
look-hollow-line = linha vazada
look-dotted-line = linha pontilhada
look-dashed-line = linha tracejada
look-beaded-line = linha de contas
