clue-joins = { $clue } une { $first } e { $second }

rule-arrow = Os dígitos ao longo de uma seta somam o número do círculo dela e podem se repetir.
arrow-broken = { $clue } soma { $so_far }, e não { $circled }
arrow-unreachable = { $clue } não chega a { $circled } com { $so_far } e mais { $open } { PLURAL($open, "célula", "células") }

rule-between = Os dígitos ao longo de uma linha de intervalo ficam entre os dos dois círculos, sem igualá-los.
between-broken = { $clue } tem { $digit }, que não fica entre { $low } e { $high }
between-no-room = { $clue } não tem lugar para um dígito entre { $low } e { $high }

clone-twins = elas são gêmeas em um clone
clone-broken = { $clue } tem { $one } onde a célula gêmea tem { $other }
rule-clone = As duas figuras de um clone têm a mesma letra, e os mesmos dígitos nas mesmas posições.

entropic-pair = elas são de grupos diferentes em uma linha entrópica
entropic-broken = { $clue } tem { $one } e { $other }, do mesmo grupo, em três células seguidas
rule-entropic = Três células seguidas de uma linha entrópica sempre têm um dígito baixo ({ $low }), um médio ({ $middle }) e um alto ({ $high }).

rule-diagonal = Nenhum dígito se repete em uma diagonal marcada.
rule-extra-region = Nenhum dígito se repete em uma região sombreada.

greater-pair =
    { $is_forward ->
        [yes] pelo sinal, { $to } é menor que { $from }
       *[no] pelo sinal, { $to } é maior que { $from }
    }
greater-broken = { $clue } diz que { $first } é maior que { $second }
rule-greater = Um sinal entre duas células aponta para o dígito menor.

white-dot-broken = { $clue } une { $one } e { $other }, que não diferem em 1
rule-white-dot = Dígitos unidos por um ponto branco diferem em 1.
black-dot-broken = { $clue } une { $one } e { $other }, e nenhum é o dobro do outro
rule-black-dot = Dos dígitos unidos por um ponto preto, um é o dobro do outro.

rule-little-killer = Um little killer, fora da grade, é a soma da diagonal para a qual aponta. Nela os dígitos podem se repetir.
little-killer-unreachable = não há como formar { $clue } com { $so_far } e mais { $open } { PLURAL($open, "célula", "células") }

rule-lockout = Os losangos de uma linha de bloqueio diferem em { $gap } ou mais. Os dígitos ao longo dela são menores que os dois, ou maiores que os dois.

clue-with-number = { $noun } de { $number }
clue-between = { THE($noun) } entre { $cells }
clue-diagonal = a diagonal { $sum } que parte de { $head }
    .gender = feminine
clue-from = { THE($noun) } { $sum } que parte de { $head }
clue-in-line = { THE($noun) } { $sum } de { $line }

rule-difference = O número em um ponto branco é a diferença entre os dois dígitos que ele une.
rule-ratio = O número em um ponto preto é uma razão: um dígito é o outro vezes esse número.

palindrome-twins = elas são gêmeas em um palíndromo
palindrome-broken = { $clue } tem { $one } de um lado onde tem { $other } do outro
rule-palindrome = Um palíndromo se lê igual a partir das duas pontas.

rule-odd = Uma célula ímpar tem { $digits }.
rule-even = Uma célula par tem { $digits }.
parity-broken = { $clue } tem um { $digit }

quadruple-broken = { $clue } não tem lugar para { NOR($digits) }
quadruple-complete = Já tem os seus dígitos.
quadruple-missing = Precisa de { $digits }
rule-quadruple = Cada dígito de um quádruplo está em uma das quatro células ao redor dele.

region-sum-broken = { $clue } não pode ter a mesma soma em todos os trechos
rule-region-sum = As bordas dos blocos cortam uma linha de somas em trechos, e todos eles têm a mesma soma.

rule-renban = Um renban tem uma sequência de dígitos consecutivos, em qualquer ordem.
renban-broken = { $clue } não vai de { $low } a { $high } em { $length } { PLURAL($length, "célula", "células") }

rule-sandwich = Um sanduíche, fora da grade, é a soma dos dígitos entre o 1 e o { $highest } da sua fileira.
sandwich-no-filling = nada

thermo-pair =
    { $is_forward ->
        [yes] no termômetro, { $to } é maior que { $from }
       *[no] no termômetro, { $to } é menor que { $from }
    }
rule-thermo = Os dígitos crescem ao longo de um termômetro, a partir do bulbo.
thermo-falls = { $clue } desce de { $first } para { $second }
thermo-no-room-between = em { $clue } não { PLURAL($count, "cabe", "cabem") } { $count } { PLURAL($count, "célula", "células") } entre o { $lower } e o { $digit }
thermo-no-room-below = em { $clue } não { PLURAL($count, "cabe", "cabem") } { $count } { PLURAL($count, "célula", "células") } antes do { $digit }
thermo-no-room-above = em { $clue } não { PLURAL($count, "cabe", "cabem") } { $count } { PLURAL($count, "célula", "células") } depois do { $digit }

whisper-broken = { $clue } tem { $one } ao lado de { $other }, que são próximos demais
rule-whisper = Vizinhos ao longo de um sussurro diferem em { $gap } ou mais.

rule-x-sum = Uma soma X, fora da grade, soma os X primeiros dígitos da sua fileira, em que X é o primeiro deles.

rule-x = Dígitos unidos por um X somam 10.
rule-v = Dígitos unidos por um V somam 5.
xv-broken = { $clue } soma { $sum }, e não { $total }

shape-off-grid = { $clue } tem { $cell }, que fica fora da grade { $size }
shape-too-long = { $clue } tem mais de { $most } células
shape-revisits = { $clue } passa duas vezes por { $cell }
shape-missing-sum = { $clue } não tem soma
shape-missing-number = { $clue } não tem número
shape-unwanted-digits = { $clue } não leva dígitos
shape-not-a-corner = { $clue } deve ocupar as quatro células ao redor de um canto
shape-digit-count = { $clue } precisa de um a quatro dígitos
shape-digit-too-large = { $clue } tem um dígito que não existe na grade { $size }
shape-missing-twin = { $clue } precisa de uma gêmea para cada célula
shape-unwanted-sum = { $clue } não leva soma
shape-missing-circle = { $clue } não tem círculo
shape-unwanted-circle = { $clue } não leva círculo
shape-circle-too-large = { $clue } tem um círculo de mais de três células
shape-missing-line = { $clue } não tem haste
shape-not-one-cell = { $clue } deve ser uma só célula
shape-not-an-edge = { $clue } deve unir duas células com um lado em comum
shape-too-short = { $clue } precisa de duas células ou mais
shape-not-diagonal = { $clue } deve seguir uma diagonal
shape-not-row-or-column = { $clue } deve ser uma linha ou coluna inteira, em ordem
