### Lessons. src/learn/lesson.rs says what each part is for.

lesson-killer-rules-what = O killer tem gaiolas no lugar dos dígitos iniciais. Os dígitos de uma gaiola somam o número dela, e nunca se repetem.
lesson-killer-rules-1-say = O killer é um sudoku com gaiolas por toda a grade. Os dígitos de uma gaiola somam o número do canto dela, e nunca se repetem. <focus cue>Esta gaiola</focus> soma 10.
lesson-killer-rules-1-ask = Qual par não serve para ela?
lesson-killer-rules-1-choice-1 = 3 e 7
lesson-killer-rules-1-choice-2 = 4 e 6
lesson-killer-rules-1-choice-3 = 5 e 5
lesson-killer-rules-1-wrong = Esses são dois dígitos diferentes que somam 10.
lesson-killer-rules-2-say = Os conjuntos que servem para uma gaiola são as combinações dela. <focus cue>Esta gaiola</focus> só tem uma.
lesson-killer-rules-2-ask = Digite os dois dígitos que somam 3.
lesson-killer-rules-2-wrong = Com esse, dois dígitos diferentes não somam 3.
lesson-killer-rules-3-say = Toda casa, como <focus cue>o bloco 1</focus>, tem os dígitos de 1 a 9.
lesson-killer-rules-3-ask = Quanto somam as células dela?
lesson-killer-rules-3-choice-1 = 36
lesson-killer-rules-3-choice-2 = 40
lesson-killer-rules-3-choice-3 = 45
lesson-killer-rules-3-choice-4 = 50
lesson-killer-rules-3-wrong = Some aos pares: 1+9, 2+8, 3+7 e 4+6, e depois o 5.
lesson-killer-rules-4-say =
    Essa é a regra do 45.
    <base cue>Quatro gaiolas</base> ficam dentro do bloco, e somam 41. <focus cue>A célula que sobra</focus> se chama interna.
lesson-killer-rules-4-ask = Coloque o dígito dela.
lesson-killer-rules-4-wrong = É 45 menos 41.
lesson-killer-rules-5-say = A gaiola da interna sai do bloco. <focus cue>A célula de fora</focus> se chama externa.
lesson-killer-rules-5-ask = Coloque o dígito dela.
lesson-killer-rules-5-wrong = Com o 4, ela tem de somar 9.
lesson-killer-rules-6-say = No jogo, o painel lista as combinações da gaiola em que o cursor está.

lesson-sums-by-heart-what = Uma soma muito baixa ou muito alta para o seu tamanho só tem uma ou duas combinações. Quem joga killer sabe essas de cor.
lesson-sums-by-heart-1-say = Todo killer começa pelas somas mais baixas e mais altas. A menor soma de <focus cue>três células</focus> usa os menores dígitos.
lesson-sums-by-heart-1-ask = Digite os três dígitos que somam 6.
lesson-sums-by-heart-1-wrong = Use os três menores dígitos.
lesson-sums-by-heart-2-say = 6 é 1+2+3. Para somar <focus cue>um a mais</focus>, só o maior dígito pode subir.
lesson-sums-by-heart-2-ask = Digite os três dígitos que somam 7.
lesson-sums-by-heart-2-wrong = Mantenha o 1 e o 2, e aumente o 3.
lesson-sums-by-heart-3-say = 7 é 1+2+4. <focus cue>As somas altas</focus> são o espelho disso.
lesson-sums-by-heart-3-ask = Digite os dois dígitos que somam 17.
lesson-sums-by-heart-3-wrong = Use os dois maiores dígitos.
lesson-sums-by-heart-4-say = 17 é 8+9, e 16 é 7+9. A dois passos de cada extremo, <focus cue>uma soma</focus> tem duas combinações.
lesson-sums-by-heart-4-ask = Digite cada dígito que pode entrar na soma 5.
lesson-sums-by-heart-4-wrong = Esse não deixa nada para a outra célula.
lesson-sums-by-heart-5-say = 5 é 1+4 ou 2+3. Algumas perguntas rápidas vão ajudar você a decorar essas somas.

lesson-cage-last-cell-what = Quando só falta uma célula em uma gaiola, ela é a soma da gaiola menos os dígitos já colocados.
lesson-cage-last-cell-spot = Preencha primeiro todas as gaiolas de uma célula. Depois, dê uma olhada na gaiola cada vez que colocar um dígito: em uma gaiola de duas células, um dígito dá o outro.
lesson-cage-last-cell-mistake = Não ver uma célula da gaiola que fica depois de uma curva ou em outro bloco. Siga o contorno inteiro antes de subtrair.

lesson-single-innie-outie-what = Uma linha, coluna ou bloco soma 45. Se as gaiolas deixam só uma célula de sobra, ou só uma fica do lado de fora, uma subtração dá o dígito dessa célula.
lesson-single-innie-outie-1-say = <base cue>Este bloco</base> tem os dígitos de 1 a 9, como toda linha, coluna e bloco.
lesson-single-innie-outie-1-ask = Quanto somam os dígitos dele?
lesson-single-innie-outie-1-choice-1 = 36
lesson-single-innie-outie-1-choice-2 = 45
lesson-single-innie-outie-1-choice-3 = 50
lesson-single-innie-outie-1-wrong = Some 1 + 9, 2 + 8, 3 + 7 e 4 + 6, e depois o 5.
lesson-single-innie-outie-more =
    Essa é a regra do 45, e a célula que sobra se chama interna.
    Se as gaiolas cobrem um bloco e uma célula fica do lado de fora, ela se chama externa. Ela é o total das gaiolas menos 45.
lesson-single-innie-outie-spot = Siga a borda de cada bloco, e das linhas e colunas da beirada da grade, e procure uma que só uma gaiola cruze. Duas casas juntas somam 90, e três somam 135. Dígitos colocados contam como conhecidos, então olhe de novo conforme a grade se enche.
lesson-single-innie-outie-mistake = Esquecer os dígitos já colocados, ou subtrair ao contrário. A interna é o total das casas menos o das gaiolas; a externa é o das gaiolas menos o das casas.

lesson-cage-combinations-what = Uma combinação é um conjunto de dígitos diferentes, um para cada célula, que dá a soma da gaiola. Uma marca que não está em nenhuma combinação da sua gaiola pode ser removida.
lesson-cage-combinations-spot = Comece pelas somas muito baixas ou muito altas para o tamanho, como 3, 4, 16 ou 17 em duas células, e 6, 7, 23 ou 24 em três. Volte a uma gaiola sempre que ela perder um dígito, pois caem junto todas as combinações que o têm.
lesson-cage-combinations-mistake = Aceitar uma repetição. Os dígitos de uma gaiola são todos diferentes, então uma soma par em duas células nunca é feita de duas metades.

lesson-cage-required-digit-what = Um dígito que está em todas as combinações de uma gaiola tem de estar nessa gaiola. Se ele tem um só lugar ali, coloque-o. Se tem vários, remova-o de toda célula que vê todos eles.
lesson-cage-required-digit-spot = Liste as combinações de uma gaiola que tenha poucas, e procure um dígito comum a todas. Uma gaiola com uma só combinação exige todos os dígitos dela. Depois confira a linha, a coluna e o bloco em que ficam os lugares do dígito.
lesson-cage-required-digit-mistake = Tratar a gaiola como uma casa. Uma gaiola não é obrigada a ter um dígito só porque ele é candidato em apenas uma das células dela.

lesson-cage-bounds-what = Um dígito é alto demais para uma célula se a soma estoura mesmo com as outras células no mínimo. E é baixo demais se a soma não é alcançada nem com elas no máximo.
lesson-cage-bounds-spot = Procure uma gaiola em que algumas células só tenham candidatos altos, ou só baixos. Some os menores ou os maiores candidatos delas e veja o que sobra para a última célula. Não é preciso listar combinações.
lesson-cage-bounds-mistake = Usar o mesmo dígito duas vezes. Duas células de uma gaiola com o mesmo menor candidato não podem ficar ambas com ele, então uma fica com o seguinte.

lesson-cage-arrangement-what = Uma combinação também tem de caber nos candidatos: cada dígito dela precisa de uma célula só sua. Remova um candidato se nenhuma combinação puder ser completada com ele.
lesson-cage-arrangement-more = Em uma gaiola de duas células, cada dígito tem um parceiro, e sai se a outra célula não puder tê-lo. Em uma gaiola maior, uma combinação cai se dois dígitos dela só cabem na mesma célula.
lesson-cage-arrangement-spot = Em uma gaiola de duas células, veja se cada candidato tem o seu parceiro na outra. Em uma gaiola maior, comece pela célula com menos candidatos e descarte as combinações que não têm nada para ela.
lesson-cage-arrangement-mistake = Remover um candidato porque uma combinação falha com ele. Ele fica enquanto alguma outra combinação puder usá-lo nessa célula.

lesson-innies-outies-what = A regra do 45 pode deixar várias células de sobra, todas dentro das casas ou todas fora. O total delas é conhecido, então elas formam uma gaiola oculta. Use-a como se fosse impressa.
lesson-innies-outies-more = Isso vale para várias casas de uma vez: duas somam 90, e três somam 135.
lesson-innies-outies-spot = Tente casas isoladas, depois linhas ou colunas seguidas e grupos de blocos. As melhores sobras têm duas ou três células e um total muito baixo ou muito alto. Se as internas não disserem nada, tente as externas das mesmas casas.
lesson-innies-outies-mistake = Supor que os dígitos de uma gaiola oculta têm de ser diferentes. Células que não dividem linha, coluna, bloco nem gaiola impressa podem ter o mesmo dígito.

lesson-cage-split-what = Quando você sabe o total de parte de uma gaiola, sabe também o total do resto. A gaiola passa a funcionar como duas gaiolas ocultas.
lesson-cage-split-spot = Procure uma casa, ou um grupo de casas, cuja borda seja cruzada por uma só gaiola grande. Procure também uma gaiola oculta já encontrada que fique dentro de outra gaiola.
lesson-cage-split-mistake = Esquecer que as partes ainda são uma só gaiola. Um dígito usado em uma parte não pode aparecer na outra.

lesson-cage-house-overlap-what = Quando todos os lugares de um dígito em uma casa ficam dentro de uma gaiola, a gaiola tem de conter esse dígito. Caem as combinações dela sem o dígito, e ele sai das células dela que ficam fora da casa.
lesson-cage-house-overlap-spot = Procure um dígito com dois ou três lugares em uma casa, e veja se uma gaiola, impressa ou oculta, cerca todos eles. O 1 e o 9 são os mais prováveis, pois muitas somas os excluem.
lesson-cage-house-overlap-mistake = Não notar um lugar do dígito que está na casa, mas fora da gaiola. Basta um para estragar o argumento.

lesson-innie-outie-difference-what = A regra do 45 pode deixar algumas células sobrando dentro de uma casa e outras saindo dela. Nenhum dos dois totais é conhecido, mas a diferença é, então um lado limita o outro.
lesson-innie-outie-difference-spot = Procure uma casa cuja borda seja cruzada por duas ou três gaiolas, uma quase toda dentro e outra quase toda fora. As diferenças grandes são as mais úteis. Se a diferença entre duas células é 0, elas são iguais.
lesson-innie-outie-difference-mistake = Confundir qual lado é maior. Se as gaiolas somam mais que as casas, as externas são maiores; se somam menos, as internas.

lesson-cage-parity-what = Paridade é um número ser par ou ímpar. Se você sabe a paridade de todas as células de uma soma menos uma, o total diz qual é a da última.
lesson-cage-parity-spot = Procure células com candidatos todos ímpares, como 1 e 3, ou todos pares, como 2, 6 e 8. Quando só faltar uma célula além delas, em uma gaiola ou nas sobras da regra do 45, conte as ímpares.
lesson-cage-parity-mistake = Contar as células pares. Só importa o número de células ímpares.

lesson-blocked-combination-what = Uma combinação fica bloqueada quando toma dígitos sem os quais uma célula ou gaiola vizinha não pode ficar. Risque-a, e remova os dígitos que nenhuma outra combinação usa.
lesson-blocked-combination-spot = Compare gaiolas da mesma casa que tenham poucas combinações. Confira cada combinação também contra células de dois candidatos: uma célula que é 2 ou 8 bloqueia toda combinação com os dois, se vir os lugares deles.
lesson-blocked-combination-mistake = Bloquear com uma vizinha que não vê todos os lugares desses dígitos na gaiola. Se a gaiola pode pôr um deles fora da vista da vizinha, a combinação continua valendo.

lesson-killer-subset-what = Duas gaiolas ou células de uma casa precisam, cada uma, de um dos mesmos dois dígitos. Juntas elas usam os dois, então o resto da casa perde esses dígitos. O mesmo vale para três ou quatro dígitos.
lesson-killer-subset-spot = Aprenda o que as gaiolas pequenas sempre têm. Em duas células, 5 e 6 precisam de 1 ou 2, e 14 e 15 precisam de 8 ou 9. Depois procure na mesma casa outra gaiola ou célula que precise do mesmo.
lesson-killer-subset-mistake = Contar uma gaiola que tenha alguma combinação sem nenhum dos dígitos, ou que possa tê-los fora da casa.

lesson-hidden-killer-subset-what = Alguns dígitos de uma casa só cabem em umas poucas gaiolas e células, que têm o espaço exato para eles. Cada uma tem de ficar com toda a sua parte, então caem as combinações com poucos desses dígitos.
lesson-hidden-killer-subset-spot = Escolha os maiores ou os menores dígitos que ainda faltam em uma casa, e veja quais gaiolas podem recebê-los. Conte o máximo que cabe em cada uma. Se a conta der exatamente o número de dígitos, nenhuma tem folga.
lesson-hidden-killer-subset-mistake = Contar espaço de menos. Confira todas as combinações de cada gaiola, pois uma que tenha dois dos dígitos sobe a conta dela para dois.
