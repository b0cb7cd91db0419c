editor-no-solution = Este sudoku não tem solução, então deve haver algum engano nele.
editor-several-solutions = Este sudoku tem várias soluções, então deve estar faltando algo.
editor-unread-rule = Tem uma regra que o Ninefold não sabe ler
editor-too-open = Cedo para contar as soluções
editor-one-solution = Uma solução
editor-several-slips = Vários enganos explicariam isso. Confira as células destacadas.

editor-keeps-size = Um jogo em andamento mantém o tamanho.
editor-printed = { $cell } tem um dígito impresso. { $key } pula a célula.
editor-empty = Ainda não há nada para jogar.
editor-play-anyway = Jogar assim mesmo? Você pode corrigi-lo depois.
editor-throw-away = Descartar as suas alterações no sudoku?
editor-kept = O que você digitou ficou guardado. Use Continuar para retomar.
editor-title-reading = É este o seu sudoku?
editor-title-own = Seus dígitos
editor-title-add-own = Agora, os seus dígitos
editor-title-mend = Corrija o sudoku
editor-title = Digite um sudoku
editor-counting = Contando
editor-second-digit = Soma { $tens }: digite o segundo algarismo, ou { $key } se for só isso.
conflict = Conflito: { $conflict }.

editor-printed-count = { $count } { PLURAL($count, "dígito impresso", "dígitos impressos") }
editor-own-count = { $own } { PLURAL($own, "seu", "seus") }
editor-total = Total { $total } de { $due }
editor-uncaged = { $free } sem gaiola
editor-uncaged-count = { $count } células sem gaiola
editor-mark-own = Vá até cada dígito que você mesmo escreveu e tecle { $key }. Ele deixa de ser impresso e passa a ser seu.
editor-ask-own = Alguns destes dígitos são seus? Vá até cada um e tecle { $key }.
editor-givens =
    Digite só os dígitos impressos, linha por linha. { $skip } ou . pula uma célula.

    Os seus dígitos vêm depois.
editor-own =
    Digite os dígitos que você já preencheu, linha por linha ou com as setas.

    Se não houver nenhum, { $key } começa o jogo.
editor-lifted = As setas só movem. { $toggle } inclui uma célula na nova gaiola, e { $lift } volta a ampliar.
editor-merging = Tecle a seta na direção da gaiola a juntar.
editor-growing =
    As setas ampliam a gaiola. Digite a soma, e a próxima começa.
    Em uma gaiola, digite outra soma, ou use { $split } para separar, { $merge } para juntar e Del para apagar.

reading-unread = As linhas ou os sinais não foram lidos. { $key } acrescenta as regras de uma variante.
reading-doubtful-one = A célula destacada pode ter sido mal lida.
reading-doubtful = { $count } células destacadas podem ter sido mal lidas.
reading-correct = Digite por cima de um dígito errado.
reading-correct-killer = Digite por cima de um dígito errado. { $key } corrige uma gaiola.
reading-cages = Em uma gaiola, digite a soma. { $split } separa, e { $merge } junta. Depois de { $grow }, as setas criam uma nova.

draw-regions = Digite a região de cada célula, de 1 a { $last }, linha por linha. { $skip } ou . mantém a atual.
draw-delete = Del desfaz uma célula, ou remove a pista sob o cursor.
draw-area = { $pick } escolhe cada célula, e { $finish } conclui.
draw-cell = { $pick } marca ou desmarca uma célula.
draw-greater = { $pick } escolhe a célula maior, depois a menor.
draw-edge = { $pick } escolhe uma célula, depois a vizinha.
draw-numbered-edge = { $pick } escolhe uma célula, depois a vizinha. Digite o número e tecle { $finish }.
draw-corner = { $pick } escolhe, das quatro células, a do alto à esquerda. Digite os dígitos e tecle { $finish }.
draw-twins = { $pick } escolhe uma célula, depois a gêmea, depois as outras células da primeira figura. { $finish } conclui.
draw-bulb = o bulbo
draw-tip = a ponta
draw-circle = um círculo
draw-other-circle = o outro círculo
draw-diamond = um losango
draw-other-diamond = o outro losango
draw-start = o início
draw-end = o fim
draw-line = { $pick } escolhe { $start }, cada curva e { $end }. { $finish } conclui.
draw-arrow = { $pick } escolhe o círculo, cada curva e a ponta. { $finish } conclui. { $pill } acrescenta uma célula ao círculo.
draw-outside = { $pick } escolhe a célula ao lado da soma, depois a seguinte. Digite a soma e tecle { $finish }.

rule-list-falling = Diagonal descendente
rule-list-rising = Diagonal ascendente
rule-list-size = Tamanho
rule-list-about-size = A grade pode ser 9x9, 6x6 ou 4x4. O que não couber em uma menor é descartado.
rule-list-about-jigsaw = Regiões de qualquer formato substituem os blocos.
