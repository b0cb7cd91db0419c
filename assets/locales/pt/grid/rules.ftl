rule-cage = Os dígitos de uma gaiola são diferentes e, juntos, dão a soma dela.
broken-total = { $clue } soma { $total }
broken-size = não há como formar { $clue } com { $count } { PLURAL($count, "célula", "células") }
cage-overfull = { $clue } já soma { $so_far }, com { $open } { PLURAL($open, "célula vazia", "células vazias") }
cage-lacks-one = { $clue } pede mais { $lacking }, e nenhum dígito livre serve
cage-lacks-several = { $clue } pede mais { $lacking }, impossível com { $open } dígitos livres

chess-distance = a um { $noun } de distância
chess-broken = dois { $digit } { $distance }

rule-disjoint-groups = As células na mesma posição de seus blocos formam um grupo disjunto, no qual nenhum dígito se repete.

drawing-point-count = o desenho { $number } deve ter de 1 a { $most } pontos
drawing-too-far = o desenho { $number } fica a mais de { $most } células da grade
drawing-measures = o desenho { $number } deve ter de 0 a { $most } células de largura e de altura, e girar no máximo 360 graus
drawing-text-too-long = o desenho { $number } tem um texto de mais de { $most } caracteres
drawing-colored =
    { $noun } { $color ->
        [black] { GENDER($noun, "preto", "preta", "pretos", "pretas") }
        [white] { GENDER($noun, "branco", "branca", "brancos", "brancas") }
        [orange] laranja
        [yellow] { GENDER($noun, "amarelo", "amarela", "amarelos", "amarelas") }
        [green] { PLURAL($noun, "verde", "verdes") }
        [cyan] ciano
        [blue] { PLURAL($noun, "azul", "azuis") }
        [purple] { GENDER($noun, "roxo", "roxa", "roxos", "roxas") }
        [pink] rosa
        [red] { GENDER($noun, "vermelho", "vermelha", "vermelhos", "vermelhas") }
       *[gray] cinza
    }
drawn-shape = { PLURAL($count, "figura", "figuras") }
    .gender = feminine
drawn-line = { PLURAL($count, "linha", "linhas") }
    .gender = feminine
drawn-arrow = { PLURAL($count, "seta", "setas") }
    .gender = feminine
drawn-dot = { PLURAL($count, "ponto", "pontos") }
drawn-circle = { PLURAL($count, "círculo", "círculos") }
drawn-diamond = { PLURAL($count, "losango", "losangos") }
drawn-box = { PLURAL($count, "quadrado", "quadrados") }
drawn-text = { PLURAL($count, "texto", "textos") }
drawn-cage = { PLURAL($count, "gaiola", "gaiolas") }
    .gender = feminine
drawn-cell = { PLURAL($count, "célula", "células") }
    .gender = feminine

negative-neighbors =
    { $has_marks ->
        [yes] vizinhos sem { $mark } entre eles
       *[no] vizinhos
    }
negative-consecutive = { $neighbors } não podem diferir em 1
negative-ratio = { $neighbors } não podem ser um dígito e o seu dobro
negative-xv = { $neighbors } não podem somar 5 nem 10

setup-region-size = a região { $number } tem { $cells } { PLURAL($cells, "célula", "células") }, e não { $side }
setup-too-many-clues = há { $count } pistas, e o Ninefold aceita no máximo { $most_clues }
setup-no-cells = { A($noun) } não tem células
setup-unit-too-large = { $unit } tem mais de { SPELL_FEMININE($most) } células, então algum dígito teria de se repetir
setup-overlapping-cages = { $cell } está em duas gaiolas, e gaiolas sobrepostas não são aceitas
setup-too-many-drawings = há { $count } desenhos, e o Ninefold aceita no máximo { $most_drawings }
rule-jigsaw = Cada região cercada tem todos os dígitos, uma vez cada.
rule-digits = Use os dígitos de 1 a { $highest }.
rule-no-repeats = Nenhum dígito se repete { $place }.
setup-grid-size = uma grade { $size }
setup-jigsaw = regiões irregulares

unit-with-sum = { THE($noun) } { $number } de { $head }
unit-at = { THE($noun) } de { $head }

conflict-unfillable = não há como preencher { $clue }
conflict-unfillable-with = não há como preencher { $clue } com { $placed }
conflict-neighbors = o { $first } de { $cell } está ao lado de { $other }, e { $clause }
conflict-no-neighbors = { $cells } já não podem ser vizinhas
conflict-repeat = { SPELL($count) } { $digit } em { $unit }

peers-in-unit = em { $unit }
peers-in-sight = à vista uma da outra
peers-counting = {" "}(contando { $peers })
peers-same = {" "}({ GENDER($noun, "mesmo", "mesma") } { $noun })
peers-away = {" "}(a um { $noun })
peers-by-sharing = por { $units }
peers-or-by-move = { $ways }, ou por um { $noun }
peers-on-clue = elas são vizinhas em { A($noun) }
peers-joined = há { A($noun) } entre elas
