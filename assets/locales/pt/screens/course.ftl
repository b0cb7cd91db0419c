card-ways = { SPELL_FEMININE($size) } células somam { $sum } de { PLURAL($count, "uma só forma", "duas formas") }.
card-ask = Digite cada dígito que a gaiola pode usar.
card-wrong = Com esse, { SPELL($size) } dígitos diferentes não somam { $sum }.
card-answer = { $sum } é { $sums }.

correction-other-technique = Esse dígito está certo, mas pede outra técnica. Continue procurando.
correction-does-not-follow = Não dá para deduzir esse dígito.
correction-no-mark = Essa célula não tem { $digit } para riscar.
correction-other-reason = Esse também sai, mas por outro motivo. Fique neste padrão.
correction-not-ruled-out =
    { $is_in_pattern ->
        [yes] Esse { $digit } faz parte do padrão, e pode estar certo.
       *[no] Esse { $digit } não é eliminado por isso.
    }
correction-wrong-cell = Não é essa célula.
correction-try-another = Tente outra casa.
correction-wrong-house = { GENDER($house, "Esse", "Essa") } é { $house }.
correction-wrong-choice = Não é essa.
correction-house-has = { GENDER($noun, "Esse", "Essa") } { $noun } já tem { $digit }.
correction-cell-sees = Essa célula já vê { $digit }.
correction-filled = Essa célula já está preenchida.
correction-has-its-digit = { $house } já tem o seu { $digit }.
correction-places =
    { $house } tem { $count ->
        [1] este lugar
       *[other] estes { $count } lugares
    } para o seu { $digit }.

course-first-patterns = Primeiros padrões
course-one-digit = Um dígito de cada vez
course-wings = Asas e retângulos
course-larger-patterns = Padrões maiores
course-sets = Conjuntos e peixes raros
course-hardest = Os sudokus mais difíceis
course-cages = Gaiolas
course-inside-cage = Dentro da gaiola
course-hidden-cages = Gaiolas ocultas
course-cages-and-houses = Gaiolas e casas
course-cage-against-cage = Gaiola contra gaiola
course-first-steps = Primeiros passos
course-small-grids = Grades pequenas
course-pencil-marks = Com marcas a lápis
course-more-peers = Células que veem mais
course-pairs = Células e pares
course-lines = Linhas desenhadas
course-sums = Somas
course-more-rules = Mais regras
course-further = Indo mais longe
course-idea = A ideia
course-guided = Com ajuda
course-check = Um teste rápido
course-puzzle = Um sudoku inteiro

drill-look-at-digit = Observe o dígito { $digit }.
drill-find-and-place =
    { $is_named ->
        [yes] Ache um caso assim e coloque o dígito.
       *[no] Encontre o passo mais fácil e coloque o dígito.
    }
drill-find-and-strike =
    { $is_named ->
        [yes] Ache um caso assim e risque uma marca que ele elimina.
       *[no] Encontre o passo mais fácil e risque uma marca que ele elimina.
    }
drill-pick-houses = Escolha { $houses } onde isso acontece.
drill-pick-region = Escolha { $houses } onde a regra do 45 deixa poucas células de sobra.
drill-pick-cells = Escolha as { SPELL_FEMININE($count) } células do padrão.
drill-pick-cage = Escolha uma gaiola em que isso ajude agora.
drill-these-cells = estas células
drill-where = Onde pode ficar um { $digit } em { $place }?
drill-look-at-digit-in = Observe o dígito { $digit } em { $place }.

daily-title = Do dia

ask-place = Já dá para saber um dígito. Coloque-o.
ask-place-leftover = Calcule a célula que sobra e coloque o dígito dela.
ask-pick-cell = Escolha uma das células.
ask-strike-one = Risque a marca que isso elimina.
ask-strike-all = Risque as { SPELL_FEMININE($count) } marcas que isso elimina.
ask-strike-some = Isso elimina { $count } marcas. Risque { SPELL_FEMININE($some) } delas.
ask-total = Quanto dá { $sum }?
ask-combination = Qual combinação não serve para { $cells }?
ask-places = Onde pode ficar o { $digit } de { $house }? Escolha os lugares.
ask-other-places = Onde mais pode ficar o { $digit } de { $house }?
ask-group = { SPELL_FEMININE($count) } células de { $house } só têm as marcas { $digits }. Escolha-as.
ask-forced-place = Se { $condition }, onde tem de ficar o { $digit } de { $house }?
ask-forced-digit = Se { $condition }, o que { $subject } tem de ser?
ask-find = Encontre { $added } na grade.

topic-rules = As Regras
topic-notation = O Nome das Células
topic-pencil-marks = Marcas a Lápis
topic-killer-rules = As Regras do Killer
topic-sums-by-heart = Somas para Decorar
topic-mistake =
    O erro mais comum:
    { $mistake }
topic-spot =
    Como encontrar:
    { $spot }
