### Lessons. src/learn/lesson.rs says what each part is for.

lesson-rules-what = Preencha a grade para que cada linha, coluna e bloco tenha todos os dígitos de 1 a 9.
lesson-rules-1-say = No sudoku, toda <focus cue>linha</focus> tem de ter os dígitos de 1 a 9, uma vez cada.
lesson-rules-1-ask = Falta um dígito nesta linha. Digite-o.
lesson-rules-2-say = O mesmo vale para toda <focus cue>coluna</focus>.
lesson-rules-2-ask = Vá até a célula vazia desta coluna e digite o dígito dela.
lesson-rules-3-say = E para todo <focus cue>bloco</focus> de três por três células.
lesson-rules-3-ask = Complete este bloco.
lesson-rules-4-say =
    As regras são só essas. Você nunca precisa chutar.
    Aqui, cada quadradinho é uma célula, e casa é uma linha, uma coluna ou um bloco. Os dígitos em negrito, que já vêm na grade, são os dígitos iniciais.

lesson-notation-what = As dicas chamam cada célula pela linha e pela coluna, como em r3c7.
lesson-notation-1-say = As linhas são contadas a partir de cima, e as colunas, da esquerda. Os números ficam nas bordas da grade, com r para linha e c para coluna.
lesson-notation-1-ask = Escolha a linha 3.
lesson-notation-2-say = A célula da linha 3 e da coluna 7 se chama <focus cue>r3c7</focus>.
lesson-notation-2-ask = Agora escolha r6c2.
lesson-notation-2-wrong = r6c2 fica na linha 6 e na coluna 2.
lesson-notation-3-say = Os blocos são contados como se lê uma página: 1, 2 e 3 no alto, e 9 embaixo, à direita.
lesson-notation-3-ask = Escolha o bloco 6.
lesson-notation-4-say = Dizemos que <focus cue>uma célula</focus> vê <base cue>o resto da sua linha, da sua coluna e do seu bloco</base>.
lesson-notation-4-ask = Escolha o 7 que esta célula vê.
lesson-notation-4-wrong = Procure um 7 entre as células coloridas.
lesson-notation-5-say = Uma célula nunca pode ter um dígito que ela vê. Então <focus cue>r6c2</focus> não é 7, por causa <base cue>do 7 de r6c8</base>.

lesson-pencil-marks-what = Marcas a lápis são dígitos pequenos que dizem o que uma célula ainda pode ser.
lesson-pencil-marks-1-say = Quando não tiver certeza, anote o que <focus cue>uma célula</focus> pode ser: qualquer dígito que não esteja <base cue>na linha, na coluna nem no bloco dela</base>.
lesson-pencil-marks-1-ask = O modo de anotação está ligado. Digite os dois dígitos que ela pode ser.
lesson-pencil-marks-2-say =
    Esses dígitos pequenos são as marcas dela, ou candidatos. Agora todas as células têm as suas.
    A maioria das técnicas só elimina marcas. Digamos que uma delas eliminou o 9 de <focus cue>r1c3</focus>.
lesson-pencil-marks-2-ask = Digite 9 ali para riscá-lo.
lesson-pencil-marks-3-say = <focus cue>A célula</focus> ficou com uma só marca, então é um único nu.
lesson-pencil-marks-3-ask = O modo de anotação foi desligado. Coloque o dígito dela.
lesson-pencil-marks-4-say =
    No jogo, a tecla "n" liga e desliga o modo de anotação, e a tecla "a" mostra todos os candidatos.
    Daqui em diante, o curso os mostra para você.

lesson-last-digit-what = Quando uma linha, coluna ou bloco tem oito dígitos e uma célula vazia, essa célula recebe o único dígito que falta.
lesson-last-digit-1-say = <focus cue>A linha 7</focus> só tem uma célula vazia. Conte de 1 a 9, procurando cada dígito na linha, até achar o que falta.
lesson-last-digit-1-ask = Coloque o dígito que falta.
lesson-last-digit-2-say = Esse 9 deixou outra casa com uma só célula vazia.
lesson-last-digit-2-ask = Escolha esse bloco.
lesson-last-digit-3-say = Agora só falta um dígito <focus cue>no bloco 7</focus>.
lesson-last-digit-3-ask = Coloque-o.
lesson-last-digit-4-say = Então, cada vez que preencher uma célula, dê uma olhada na linha, na coluna e no bloco dela. Em algum deles pode faltar só o último dígito.
lesson-last-digit-mistake = Contar depressa demais, e escrever um dígito que a casa já tem.

lesson-hidden-single-what = Um dígito que só cabe em uma célula de uma linha, coluna ou bloco fica nessa célula.
lesson-hidden-single-1-say = <focus cue>O bloco 5</focus> precisa de um 2. Mas nenhuma célula pode ser 2 se já há um na linha ou na coluna dela.
lesson-hidden-single-1-ask = Escolha os dois dígitos 2 cujas linhas passam por este bloco.
lesson-hidden-single-1-wrong = Procure um 2 à esquerda ou à direita do bloco.
lesson-hidden-single-2-say = <base cue>Esses dois</base> eliminam quatro das cinco células vazias.
lesson-hidden-single-2-ask = Coloque o 2 na célula que sobrou.
lesson-hidden-single-3-say =
    Isso é um único oculto: um dígito com um só lugar em uma casa.
    O bloco 3 também precisa de um 2. Com <base cue>os outros dígitos 2</base>, só restam <focus cue>estas células</focus>.
lesson-hidden-single-3-ask = Já dá para colocá-lo?
lesson-hidden-single-3-choice-1 = Sim, em r2c8
lesson-hidden-single-3-choice-2 = Sim, em r3c8
lesson-hidden-single-3-choice-3 = Ainda não
lesson-hidden-single-3-wrong = Ele cabe aí, mas também cabe na outra célula.
lesson-hidden-single-4-say =
    Caber não basta. Todas as outras células têm de ser eliminadas.
    Agora <focus cue>o bloco 5</focus> precisa de um 3. Siga as linhas e as colunas em que já há um 3.
lesson-hidden-single-4-ask = Coloque o 3 nesse bloco.
lesson-hidden-single-5-say =
    Para achar um, escolha um dígito que já aparece várias vezes. Corra os olhos pelas linhas e colunas dele, até cada bloco em que ele falta.
    Quando os blocos não derem nada, tente as linhas e as colunas.
lesson-hidden-single-mistake = Parar na primeira célula em que o dígito cabe. Confira se todas as outras células vazias da casa estão eliminadas.

lesson-naked-single-what = Uma célula em que só cabe um dígito recebe esse dígito.
lesson-naked-single-1-say = Desta vez, comece por <focus cue>uma célula</focus> e pergunte o que ela pode ser. <base cue>A linha dela</base> já tem 1, 3, 4 e 5.
lesson-naked-single-1-ask = A coluna dela elimina mais três dígitos. Escolha-os.
lesson-naked-single-1-wrong = Procure na coluna dela dígitos que não sejam 1, 3, 4 e 5.
lesson-naked-single-2-say = Tirando também <base cue>7, 8 e 9</base>, <focus cue>a célula</focus> é 2 ou 6.
lesson-naked-single-2-ask = Escolha, no bloco dela, o dígito que decide.
lesson-naked-single-2-wrong = Procure um 2 ou um 6 no bloco dela.
lesson-naked-single-3-say = <focus cue>A célula</focus> vê <base cue>oito dígitos diferentes</base>.
lesson-naked-single-3-ask = Coloque o nono.
lesson-naked-single-4-say = Isso é um único nu. Agora tente <focus cue>a célula de baixo</focus>: conte de 1 a 9, pulando cada dígito que <base cue>ela vê</base>.
lesson-naked-single-4-ask = Coloque o dígito dela.
lesson-naked-single-5-say = Para achar um, tente as células em que uma linha bem cheia cruza uma coluna bem cheia.
lesson-naked-single-mistake = Esquecer uma das três casas, quase sempre o bloco.

lesson-pointing-what = Dentro de um bloco, um dígito só cabe em células de uma mesma fileira: uma linha ou uma coluna. Ele pode então ser removido do resto dessa fileira.
lesson-pointing-1-say = Só as marcas do 5 estão à mostra. <base cue>O bloco 1</base> ainda precisa do seu 5.
lesson-pointing-1-ask = Escolha todas as células do bloco em que ele pode ficar.
lesson-pointing-2-say = Não dá para saber qual <focus cue>destas duas</focus> é o 5. Mas elas ficam na mesma fileira, isto é, na mesma linha ou coluna.
lesson-pointing-2-ask = Escolha a linha cujo 5 tem de ficar neste bloco.
lesson-pointing-3-say = De qualquer forma, a linha 2 tem o seu 5 em <focus cue>uma delas</focus>. <target cue>O resto da linha</target> não pode ter outro.
lesson-pointing-3-ask = Risque o 5 do resto da linha 2.
lesson-pointing-3-wrong = Risque o 5 só nas células da linha 2 que ficam fora do bloco.
lesson-pointing-4-say =
    Essas duas células são um par apontador.
    <base cue>O bloco 7</base> tem <focus cue>três lugares</focus> para o seu 5.
lesson-pointing-4-ask = Eles apontam para a linha 8?
lesson-pointing-4-choice-1 = Sim
lesson-pointing-4-choice-2 = Não
lesson-pointing-4-wrong = O 5 pode ficar em r9c2, que não é da linha 8.
lesson-pointing-5-say =
    Todos os lugares têm de estar na fileira.
    Então, quando procurar um único oculto e achar dois ou três lugares, veja se eles se alinham.
lesson-pointing-mistake = Não notar um lugar para o dígito em outra parte do bloco.

lesson-claiming-what = Em uma linha ou coluna, um dígito só cabe em células de um mesmo bloco. Ele pode então ser removido do resto desse bloco.
lesson-claiming-1-say = Só as marcas do 4 estão à mostra. <base cue>A coluna 6</base> ainda precisa do seu 4.
lesson-claiming-1-ask = Escolha todas as células da coluna em que ele pode ficar.
lesson-claiming-2-say = Não dá para saber qual <focus cue>destas duas</focus> é o 4. Mas elas ficam no mesmo bloco.
lesson-claiming-2-ask = Escolha o bloco cujo 4 tem de ficar nesta coluna.
lesson-claiming-3-say = De qualquer forma, o bloco 5 tem o seu 4 em <focus cue>uma delas</focus>. <target cue>O resto do bloco</target> não pode ter outro.
lesson-claiming-3-ask = Risque o 4 do resto do bloco 5.
lesson-claiming-3-wrong = Risque o 4 só nas células do bloco 5 que ficam fora da coluna.
lesson-claiming-4-say =
    A coluna reivindicou o 4 do bloco.
    <base cue>A linha 2</base> tem <focus cue>dois lugares</focus> para o seu 4.
lesson-claiming-4-ask = Ela reivindica o 4 do bloco 1?
lesson-claiming-4-choice-1 = Sim
lesson-claiming-4-choice-2 = Não
lesson-claiming-4-wrong = O 4 pode ficar em r2c5, que não é do bloco 1.
lesson-claiming-5-say =
    Todos os lugares têm de estar no bloco.
    Então, quando uma linha ou coluna tiver dois ou três lugares para um dígito, veja se eles ficam no mesmo bloco.
lesson-claiming-mistake = Confundir com o apontador. Quando uma fileira prende o dígito, você limpa o bloco. Quando um bloco o prende, você limpa a fileira.

lesson-naked-pair-what = Duas células da mesma linha, coluna ou bloco têm os mesmos dois candidatos, e nenhum outro.
lesson-naked-pair-1-say = Olhe as marcas <base cue>da linha 9</base>.
lesson-naked-pair-1-ask = Duas células têm as mesmas duas marcas, e nenhuma outra. Escolha-as.
lesson-naked-pair-1-wrong = Procure uma célula da linha 9 com exatamente duas marcas.
lesson-naked-pair-2-say = <focus cue>Cada uma delas</focus> é 4 ou 5.
lesson-naked-pair-2-ask = Se r9c2 é 4, quanto é r9c6?
lesson-naked-pair-2-choice-1 = 4
lesson-naked-pair-2-choice-2 = 5
lesson-naked-pair-2-choice-3 = Qualquer um
lesson-naked-pair-2-wrong = O 4 não pode se repetir na linha.
lesson-naked-pair-3-say = E se r9c2 é 5, r9c6 é 4. De qualquer forma, <focus cue>o par</focus> usa os dois dígitos.
lesson-naked-pair-3-ask = Risque o 4 e o 5 das outras células da linha.
lesson-naked-pair-3-wrong = Risque só o 4 e o 5, e só das outras células da linha 9.
lesson-naked-pair-4-say =
    Isso é um par nu. Ele funciona em qualquer casa.
    <focus cue>Estas duas células</focus> têm duas marcas cada.
lesson-naked-pair-4-ask = Elas são um par nu?
lesson-naked-pair-4-choice-1 = Sim
lesson-naked-pair-4-choice-2 = Não
lesson-naked-pair-4-wrong = Uma é 3 ou 4, e a outra, 3 ou 5. São três dígitos.
lesson-naked-pair-5-say =
    As duas marcas têm de ser as mesmas. Então ache uma célula com duas marcas, e procure a gêmea na linha, na coluna e no bloco dela.
    Se as gêmeas dividem uma fileira e também um bloco, limpe os dois.
lesson-naked-pair-mistake = Riscar os dígitos do próprio par. Eles só saem das outras células.

lesson-x-wing-what = Em duas linhas, um dígito só cabe em duas células de cada, e essas células ficam nas mesmas duas colunas. Também funciona trocando linhas por colunas.
lesson-x-wing-1-say = Só as marcas do 8 estão à mostra. <base cue>A linha 1</base> só tem dois lugares para o seu 8.
lesson-x-wing-1-ask = Outra linha tem os seus dois únicos lugares nas mesmas colunas. Escolha-a.
lesson-x-wing-2-say = Os quatro lugares <base cue>destas linhas</base> são os cantos de um retângulo. Suponha que o 8 da linha 1 está em <focus cue>r1c1</focus>.
lesson-x-wing-2-ask = Onde tem de ficar o 8 da linha 6?
lesson-x-wing-2-wrong = A linha 6 tem dois lugares, e a coluna 1 já teria o seu 8.
lesson-x-wing-3-say = E se ele está em r1c6, o outro fica em r6c1. Os dois sempre ocupam <focus cue>cantos opostos</focus>.
lesson-x-wing-3-ask = Escolha as duas colunas cujo 8 tem de ficar nestes cantos.
lesson-x-wing-4-say = De qualquer forma, <focus cue>estas colunas</focus> têm o seu 8 <base cue>nas duas linhas</base>. Elas não podem ter outro.
lesson-x-wing-4-ask = Risque o 8 do resto das duas colunas.
lesson-x-wing-4-wrong = Risque o 8 só nas colunas 1 e 6, e fora das duas linhas.
lesson-x-wing-5-say =
    Isso é um X-Wing, o menor dos padrões chamados de peixes.
    <base cue>As linhas 2 e 4</base> também têm dois lugares cada.
lesson-x-wing-5-ask = Elas formam um X-Wing?
lesson-x-wing-5-choice-1 = Sim
lesson-x-wing-5-choice-2 = Não
lesson-x-wing-5-wrong = Elas têm a coluna 3 em comum, mas os outros lugares não se alinham.
lesson-x-wing-6-say =
    Os dois lugares têm de se alinhar.
    Para achar um, escolha um dígito e compare as linhas em que ele só tem dois lugares. Depois faça o mesmo com as colunas: funciona dos dois jeitos.
lesson-x-wing-mistake = Limpar as fileiras de onde você partiu. Se você começa pelas linhas, limpa as colunas.

lesson-hidden-pair-what = Dois dígitos só cabem em duas células de uma linha, coluna ou bloco, e são as mesmas duas células para ambos. Os outros candidatos dessas células escondem o par.
lesson-hidden-pair-spot = Escolha uma linha, coluna ou bloco e anote os dígitos que só têm dois lugares ali. Se dois deles têm os mesmos dois lugares, você achou um par.
lesson-hidden-pair-mistake = O par nu limpa outras células, mas o par oculto limpa as suas próprias duas. Confira se nenhum dos dígitos tem um terceiro lugar.

lesson-naked-triple-what = Três células de uma linha, coluna ou bloco têm, juntas, só três candidatos. Cada célula pode ter os três, ou só dois deles.
lesson-naked-triple-spot = Escolha uma célula com dois ou três candidatos, e procure mais duas com as quais o total não passe de três dígitos.
lesson-naked-triple-mistake = Não espere por três células com candidatos idênticos. O que conta é o número de dígitos diferentes nas três juntas.

lesson-swordfish-what = Em três linhas, todos os lugares de um dígito ficam nas mesmas três colunas. Cada linha pode ter dois ou três lugares.
lesson-swordfish-1-say = O Swordfish é um X-Wing de três linhas. <base cue>Estas três</base> precisam de um 2 cada, e só têm <focus cue>estes lugares</focus>.
lesson-swordfish-1-ask = Os lugares ficam em só três colunas. Escolha-as.
lesson-swordfish-2-say = O 2 nunca se repete em uma coluna. Suponha que o 2 da linha 5 está em <focus cue>r5c1</focus>.
lesson-swordfish-2-ask = Onde tem de ficar o 2 da linha 9?
lesson-swordfish-2-wrong = A linha 9 tem dois lugares, e a coluna 1 já teria o seu 2.
lesson-swordfish-3-say = <focus cue>Esses dois</focus> ocupam as colunas 1 e 8.
lesson-swordfish-3-ask = Onde tem de ficar o 2 da linha 7?
lesson-swordfish-3-wrong = A linha 7 tem dois lugares, e a coluna 8 já teria o seu 2.
lesson-swordfish-4-say = Comece como começar, <base cue>as três linhas</base> dão um 2 a cada uma <focus cue>das três colunas</focus>. Essas colunas não podem ter outro.
lesson-swordfish-4-ask = Risque o 2 do resto das três colunas.
lesson-swordfish-4-wrong = Risque o 2 só nas colunas 1, 6 e 8, e fora das três linhas.
lesson-swordfish-5-say = Aqui cada uma <base cue>das linhas</base> tem dois lugares.
lesson-swordfish-5-ask = Ainda funcionaria se a linha 5 tivesse um terceiro, na coluna 8?
lesson-swordfish-5-choice-1 = Sim
lesson-swordfish-5-choice-2 = Não
lesson-swordfish-5-wrong = Todos os lugares continuariam nas mesmas três colunas.
lesson-swordfish-6-say =
    Uma linha pode ter dois lugares ou três. Só uma quarta coluna estragaria o padrão.
    Para achar um, procure três linhas que prendam um dígito a três colunas, ou três colunas que o prendam a três linhas.
lesson-swordfish-mistake = Esperar pelos nove cantos. Um Swordfish raramente tem todos.

lesson-xy-wing-what = Três células têm dois candidatos cada. Uma delas, o pivô, vê as outras duas, as asas. Cada asa tem um dígito diferente em comum com o pivô, e as duas asas têm o mesmo terceiro dígito.
lesson-xy-wing-1-say = <base cue>Esta célula</base> é 3 ou 4. Vamos chamá-la de pivô. Ela vê <focus cue>mais duas células</focus> de duas marcas, as asas.
lesson-xy-wing-1-ask = Suponha que o pivô é 3. Escolha a asa que perde uma marca.
lesson-xy-wing-1-wrong = Procure a asa que tem um 3.
lesson-xy-wing-2-say = <focus cue>Essa asa</focus> perde o 3, e tem de ser 2.
lesson-xy-wing-2-ask = Agora suponha que o pivô é 4. O que a outra asa, r8c1, tem de ser?
lesson-xy-wing-2-choice-1 = 2
lesson-xy-wing-2-choice-2 = 4
lesson-xy-wing-2-choice-3 = Qualquer um
lesson-xy-wing-2-wrong = Ela está na mesma linha do pivô, então não pode ser 4 também.
lesson-xy-wing-3-say = Seja qual for o dígito <base cue>do pivô</base>, uma <focus cue>das asas</focus> é 2.
lesson-xy-wing-3-ask = Duas outras células têm um 2 e veem as duas asas. Escolha-as.
lesson-xy-wing-3-wrong = A célula precisa ter um 2, e dividir uma linha, coluna ou bloco com cada asa.
lesson-xy-wing-4-say = Uma <focus cue>das asas</focus> é 2, então <target cue>uma célula que vê as duas</target> não é.
lesson-xy-wing-4-ask = Risque o 2 dessas células.
lesson-xy-wing-4-wrong = Risque o 2 só nas células que veem as duas asas.
lesson-xy-wing-5-say =
    Isso é um XY-Wing.
    Para achar um, olhe só as células de duas marcas. Teste cada uma como pivô: ela precisa de duas asas, cada uma com um dígito diferente em comum com ela, e um terceiro em comum entre si.
lesson-xy-wing-mistake = Riscar de uma célula que só vê uma das asas. Ver o pivô não importa.

lesson-remote-pair-what = Um par remoto é um caminho de quatro, seis ou mais células com os mesmos dois candidatos, em que cada uma vê a seguinte. Uma célula que vê as duas pontas do caminho não pode ter nenhum dos dois dígitos.
lesson-remote-pair-spot = Repare em um par de candidatos que aparece em uma célula atrás da outra. Ande de uma para a outra dizendo "este, o outro", e depois procure uma célula que veja uma de cada.
lesson-remote-pair-mistake = O caminho precisa de um número par de células. Com três ou cinco, as pontas têm o mesmo dígito, e nada pode ser removido.

lesson-hidden-triple-what = Três dígitos só cabem nas mesmas três células de uma linha, coluna ou bloco. Cada dígito pode aparecer em duas dessas células ou nas três.
lesson-hidden-triple-spot = Em uma linha, coluna ou bloco cheio de candidatos, liste os dígitos que só têm dois ou três lugares. Veja se três deles se limitam às mesmas três células.
lesson-hidden-triple-mistake = Um único lugar a mais para um dos dígitos desfaz o trio. Conte os lugares na linha, coluna ou bloco inteiro antes de remover qualquer coisa.

lesson-skyscraper-what = Em duas linhas, um dígito só tem dois lugares em cada. Dois dos lugares ficam na mesma coluna, como um piso, e os outros dois são os telhados.
lesson-skyscraper-spot = Ao procurar um X-Wing, repare em duas fileiras que só coincidem em uma ponta. Os telhados têm de ficar em blocos alinhados. Tente com colunas, além de linhas.
lesson-skyscraper-mistake = A fileira do piso não é limpa. Só perdem o dígito as células que veem os dois telhados.

lesson-two-string-kite-what = Uma linha e uma coluna têm, cada uma, só dois lugares para um dígito. Um lugar de cada fica no mesmo bloco, e os outros dois são as pontas dos fios.
lesson-two-string-kite-spot = Ache um bloco de onde saiam uma linha e uma coluna com dois lugares. Siga cada uma até a outra ponta, e olhe onde se cruzam as fileiras dessas pontas.
lesson-two-string-kite-mistake = Os lugares do bloco têm de ser células diferentes. Um fio pode ter dois lugares dentro do bloco, mas só um fora dele.

lesson-turbot-fish-what = Duas linhas, colunas ou blocos têm, cada um, só dois lugares para um dígito, e um lugar de um vê um lugar do outro. O Arranha-Céu e a Pipa de Dois Fios são casos especiais.
lesson-turbot-fish-spot = Para um dígito, ache todas as linhas, colunas e blocos com exatamente dois lugares. Procure dois desses pares cujas pontas se vejam.
lesson-turbot-fish-mistake = Os dois pares têm de ter exatamente dois lugares cada. A fileira ou o bloco que os une pode ter qualquer número.

lesson-finned-x-wing-what = Um X-Wing com um ou dois lugares a mais, chamados de barbatanas, no mesmo bloco de um dos cantos. Se esse canto nem existe, o peixe se chama sashimi.
lesson-finned-x-wing-spot = Quando um X-Wing falhar por causa de um lugar a mais, veja se esse lugar fica no bloco de um dos cantos. Depois olhe nesse bloco, ao longo da fileira transversal.
lesson-finned-x-wing-mistake = Só perdem o dígito as células que veem todas as barbatanas. No resto das fileiras transversais, ele fica.

lesson-empty-rectangle-what = Em um bloco, todos os lugares de um dígito ficam em uma linha e uma coluna, então as quatro células fora dessa cruz não o têm. Em outra parte, uma fileira só tem dois lugares para o dígito, e um deles está alinhado com um braço da cruz.
lesson-empty-rectangle-spot = Ache um bloco cujos lugares formem uma cruz, um T ou um L. Siga um braço para fora do bloco até encontrar uma fileira com só dois lugares.
lesson-empty-rectangle-mistake = Os dois lugares da fileira têm de ficar fora do bloco. A remoção também é fora do bloco, alinhada com o outro braço.

lesson-xyz-wing-what = Um XY-Wing cujo pivô tem três candidatos: os seus dois, e o dígito que as asas têm em comum.
lesson-xyz-wing-spot = A partir de uma célula de três candidatos, procure uma asa no bloco dela e a outra na linha ou na coluna. As remoções ficam, ao mesmo tempo, nesse bloco e nessa fileira.
lesson-xyz-wing-mistake = Aqui a célula tem de ver o pivô, além das duas asas.

lesson-w-wing-what = Duas células que não se veem têm os mesmos dois candidatos. Alguma linha, coluna ou bloco só tem dois lugares para um desses dígitos, e cada lugar vê uma das duas células.
lesson-w-wing-spot = Ache duas células iguais, de dois candidatos. Veja se pôr o mesmo dígito nas duas deixaria alguma linha, coluna ou bloco sem ele.
lesson-w-wing-mistake = Remova o outro dígito, e não o que liga as duas células.

lesson-unique-rectangle-what = Quatro células vazias formam um retângulo sobre duas linhas, duas colunas e só dois blocos, e poderiam ter, todas, os mesmos dois dígitos. Em um sudoku válido, elas não podem terminar só com esses dois.
lesson-unique-rectangle-more = Esse é o mais simples de seis tipos, em que só um canto tem outros candidatos. Todos se apoiam no mesmo fato: algum canto tem de ter outro dígito.
lesson-unique-rectangle-spot = Procure duas células de uma fileira com os mesmos dois candidatos, e depois outras duas, de frente para elas, que também tenham os dois.
lesson-unique-rectangle-mistake = Um retângulo sobre quatro blocos não permite a troca, e não prova nada. É preciso saber que o sudoku tem uma só solução.
lesson-unique-rectangle-killer = A troca também tem de manter os dígitos de cada gaiola, então poucos retângulos valem.

lesson-unique-loop-what = Seis ou mais células vazias poderiam ter, todas, os mesmos dois dígitos, com exatamente duas delas em cada linha, coluna e bloco que elas tocam.
lesson-unique-loop-spot = Quando muitas células têm os mesmos dois candidatos, ande de uma para a outra por linhas e colunas, e veja se você volta ao começo.
lesson-unique-loop-mistake = Confira também os blocos. Um bloco com só uma célula do ciclo impede a troca.

lesson-avoidable-rectangle-what = Um retângulo sobre dois blocos tem dois ou três cantos que você mesmo preencheu, e nenhum dígito inicial. Os cantos que faltam não podem completar um padrão de dois dígitos que daria para trocar.
lesson-avoidable-rectangle-spot = Depois de colocar um dígito, procure um retângulo de dígitos seus com o mesmo dígito em dois cantos opostos, e um canto ainda vazio.
lesson-avoidable-rectangle-mistake = Se algum canto é um dígito inicial, não dá para trocar os dígitos, e o padrão não prova nada.

lesson-hidden-rectangle-what = Um Retângulo Único em que um canto só tem os dois dígitos. Na linha e na coluna do canto oposto, um dos dois só cabe dentro do retângulo.
lesson-hidden-rectangle-spot = Comece por um canto com só dois candidatos, por mais cheios que estejam os outros. Vá ao canto oposto e conte os lugares de cada dígito na linha e na coluna dele.
lesson-hidden-rectangle-mistake = Remova o dígito que não está preso ao retângulo, e só do canto oposto.

lesson-naked-quad-what = Quatro células de uma linha, coluna ou bloco têm, juntas, só quatro candidatos.
lesson-naked-quad-spot = Tente onde houver sete ou mais células vazias. Deixe de lado as que têm cinco ou mais candidatos, e procure entre as outras quatro que se limitem a quatro dígitos.
lesson-naked-quad-mistake = Nenhuma célula precisa ter os quatro dígitos, mas um quinto dígito em qualquer delas estraga o quarteto.

lesson-jellyfish-what = Em quatro linhas, todos os lugares de um dígito ficam nas mesmas quatro colunas.
lesson-jellyfish-spot = Tente dígitos colocados no máximo uma vez. Liste as linhas com dois a quatro lugares, e procure quatro que usem, ao todo, só quatro colunas. Depois troque linhas por colunas.
lesson-jellyfish-mistake = Uma linha só precisa de duas das quatro colunas, mas um único lugar em uma quinta coluna desfaz o padrão.

lesson-hidden-quad-what = Quatro dígitos só cabem nas mesmas quatro células de uma linha, coluna ou bloco.
lesson-hidden-quad-spot = Procure onde as nove células estão vazias. Com menos, as células restantes formam um par, trio ou quarteto nu, que dá o mesmo resultado e é mais fácil de ver.
lesson-hidden-quad-mistake = Remova os outros dígitos das quatro células, e não os quatro dígitos das outras células: eles não têm outros lugares.

lesson-simple-coloring-what = Onde um dígito só tem dois lugares em uma linha, coluna ou bloco, dê a eles cores opostas. Continue de par em par, com as mesmas duas cores.
lesson-simple-coloring-more = Se duas células da mesma cor se veem, essa cor é a falsa.
lesson-simple-coloring-spot = Escolha um dígito que tenha só dois lugares em muitas linhas, colunas e blocos. Pinte até não haver mais par a seguir, e então confira as duas regras.
lesson-simple-coloring-mistake = Só passe a cor adiante onde houver exatamente dois lugares. Com três, as duas células pintadas poderiam ser falsas.

lesson-sue-de-coq-what = O Sue de Coq parte de duas ou três células no cruzamento de uma fileira com um bloco, com pelo menos dois dígitos a mais que células. Células da fileira e células do bloco, sem nenhum desses dígitos em comum, igualam o número de células ao de dígitos.
lesson-sue-de-coq-spot = Procure duas células, no mesmo bloco e na mesma fileira, que tenham juntas quatro dígitos. Depois procure uma célula da fileira com só dois deles, e uma do bloco com só os outros dois.
lesson-sue-de-coq-mistake = Os dígitos da fileira só saem da fileira, e os do bloco, só do bloco. Se as duas células acrescentadas têm um dígito em comum, ele pode ser usado duas vezes, e a conta falha.

lesson-finned-swordfish-what = Um Swordfish com lugares a mais, chamados de barbatanas, que ficam todos em um só bloco.
lesson-finned-swordfish-spot = Procure três fileiras que formariam um Swordfish se você tapasse parte de um bloco. As remoções ficam nesse bloco.
lesson-finned-swordfish-mistake = Com barbatanas em dois blocos diferentes, em geral nenhuma célula vê todas elas.

lesson-wxyz-wing-what = Três células de uma linha, coluna ou bloco têm, juntas, quatro candidatos. Uma quarta célula tem só dois deles, e vê todos os lugares de um desses dois nas outras três.
lesson-wxyz-wing-spot = Procure um trio nu que falha por um dígito, e depois uma célula próxima, de dois candidatos, que tiraria esse dígito.
lesson-wxyz-wing-mistake = Uma célula só perde o dígito se vir todos os lugares dele nas quatro células.

lesson-bug-plus-one-what = Todas as células vazias têm dois candidatos, menos uma, que tem três. Sem um desses três, cada candidato apareceria exatamente duas vezes na sua linha, coluna e bloco. BUG é a sigla, em inglês, do nome de uma grade assim.
lesson-bug-plus-one-spot = Perto do fim do sudoku, ache a única célula com três candidatos. O dígito dela é o que aparece três vezes na sua linha, na sua coluna e no seu bloco.
lesson-bug-plus-one-mistake = Confira antes todas as células vazias. Uma segunda célula com três candidatos derruba o argumento.

lesson-multi-coloring-what = Um dígito tem duas colorações separadas, A e B em uma, C e D na outra. Uma célula da cor A vê uma célula da cor C.
lesson-multi-coloring-spot = Quando a Coloração Simples se esgotar, recomece por um par sem cor, com duas cores novas, e procure onde as duas colorações se veem.
lesson-multi-coloring-mistake = As remoções vêm das duas cores opostas, e não das duas que se veem.

lesson-finned-jellyfish-what = Um Jellyfish com lugares a mais, chamados de barbatanas, que ficam todos em um só bloco.
lesson-finned-jellyfish-spot = Escolha um dígito que ainda tenha muitos lugares. Tape um bloco de cada vez, e procure quatro fileiras que se limitem a quatro fileiras transversais.
lesson-finned-jellyfish-mistake = Nunca remova o dígito das quatro fileiras de partida, nem de uma célula que não veja todas as barbatanas.

lesson-aligned-exclusion-what = A exclusão de par alinhado olha duas células em conjunto e lista os pares de dígitos que elas poderiam ter. Um candidato que não está em nenhum par possível é removido.
lesson-aligned-exclusion-spot = Procure duas células que vejam, ambas, várias células de dois candidatos com um dígito em comum. Teste esse dígito em uma das duas, contra cada candidato da outra.
lesson-aligned-exclusion-mistake = Todos os parceiros têm de falhar, e não só a maioria. E duas células que não se veem podem ter o mesmo dígito.

lesson-xy-chain-what = A Cadeia XY é um caminho de células de dois candidatos, em que cada uma vê a seguinte e tem um dígito em comum com ela. Nas duas pontas sobra o mesmo dígito, e ele sai de toda célula que vê as duas.
lesson-xy-chain-spot = Comece em uma célula de dois candidatos, deixe um de lado e siga o que o outro força. Pare quando o dígito que você deixou de lado for forçado em algum lugar. O XY-Wing é o caso mais curto, com três células.
lesson-xy-chain-mistake = Você tem de sair de cada célula pelo dígito pelo qual não entrou. E a cadeia não diz qual ponta tem o dígito: podem ser as duas.

lesson-x-chain-what = A Cadeia X segue um dígito por casas em que ele só tem dois lugares, e mostra que uma das duas pontas da cadeia tem de tê-lo. O dígito sai de toda célula que vê as duas pontas.
lesson-x-chain-spot = Escolha um dígito e anote todas as casas em que ele só tem dois lugares. Emende os pares em que a ponta de um vê a ponta de outro. O Arranha-Céu é o caso mais curto, com dois pares.
lesson-x-chain-mistake = O passo de "não é" para "é" exige uma casa com exatamente dois lugares. Só o passo de "é" para "não é" vale em qualquer casa.

lesson-medusa-what = Uma coloração com todos os dígitos. Além dos dois lugares de um dígito em uma linha, coluna ou bloco, os dois candidatos de uma célula também recebem cores opostas.
lesson-medusa-more = Uma cor inteira é falsa se aparece duas vezes em uma célula, repete um dígito em uma linha, coluna ou bloco, ou deixaria uma célula sem nada.
lesson-medusa-spot = Comece onde muitas células têm dois candidatos, e pinte candidatos, não células. Depois olhe os candidatos sem cor das células pintadas.
lesson-medusa-mistake = Só troque de dígito em uma célula com exatamente dois candidatos.

lesson-aic-what = Uma cadeia alternada, ou AIC, segue "não é, é, não é, é" por células de dois candidatos e por dígitos com dois lugares em uma casa. O primeiro ou o último candidato dela tem de ser verdadeiro, então tudo o que conflita com os dois é falso.
lesson-aic-more = As pontas podem ser dígitos diferentes: aí, se as células delas se veem, nenhuma pode ter o dígito da outra. Se o último candidato elimina o primeiro, a cadeia é um ciclo, e funciona em cada elo.
lesson-aic-spot = Suponha que um candidato é falso e siga o que isso força, trocando de dígito dentro de uma célula quando der. Depois de cada "é", veja se ele e o seu primeiro candidato eliminam a mesma coisa.
lesson-aic-mistake = A cadeia tem de começar com "não é" e terminar com "é". O que você acha no caminho só vale dentro da suposição, então não escreva isso na grade.
lesson-aic-killer = Um dígito de que a gaiola precisa, e que tem dois lugares nela, também é um passo. O mesmo vale para duas células de total conhecido, pois uma decide a outra, e isso pode levar de um "é" a outro "é".

lesson-grouped-aic-what = Uma cadeia com grupos é uma cadeia alternada em que dois ou três lugares de um dígito, todos no mesmo bloco e na mesma fileira, contam como um só passo: "um destes é o dígito".
lesson-grouped-aic-spot = Quando uma cadeia empacar porque um dígito tem três ou quatro lugares em uma casa, veja se eles formam dois grupos, como dois blocos de uma linha, ou uma linha e uma coluna de um bloco.
lesson-grouped-aic-mistake = A célula seguinte tem de ver todas as células do grupo, e não só uma delas.

lesson-als-xz-what = Um conjunto quase fechado, ou ALS, é um grupo de células de uma casa com só um dígito a mais que o número de células. O ALS-XZ junta dois deles que não podem usar um dígito X ao mesmo tempo. Outro dígito comum aos dois, Z, sai de toda célula que vê todos os lugares dele nos dois.
lesson-als-xz-more = Se há dois dígitos que eles não podem usar ao mesmo tempo, cada conjunto fica sem um deles, e os dois usam todos os seus outros dígitos.
lesson-als-xz-spot = Comece por uma célula de dois candidatos, o menor desses conjuntos. Procure um segundo conjunto em que todos os lugares de um desses dígitos vejam essa célula, e que também tenha o outro dígito.
lesson-als-xz-mistake = Todo X de um conjunto tem de ver todo X do outro. Da mesma forma, uma célula só perde o Z se vir todos os Z dos dois conjuntos.

lesson-als-xy-wing-what = Um ALS-XY-Wing é um XY-Wing feito de três conjuntos quase fechados. O do meio disputa um dígito X com um dos conjuntos de fora, e um dígito Y com o outro. Um dígito Z que está nos dois de fora sai de toda célula que vê todos os lugares dele ali.
lesson-als-xy-wing-spot = Procure um XY-Wing que falha porque uma asa tem um terceiro candidato. Uma vizinha da mesma casa pode se juntar a essa asa e formar um conjunto.
lesson-als-xy-wing-mistake = X e Y têm de ser dígitos diferentes. Se os dois conjuntos de fora disputam o mesmo, o do meio pode simplesmente ficar sem ele.

lesson-als-chain-what = Uma cadeia de ALS é uma sequência de conjuntos quase fechados, em que cada um disputa um dígito com o seguinte. Um dígito que está no primeiro e no último conjunto sai de toda célula que vê todos os lugares dele nesses dois.
lesson-als-chain-spot = Siga uma Cadeia XY até ela empacar, e veja se o último dígito transforma algumas células em um par ou trio nu que a leve adiante.
lesson-als-chain-mistake = Um conjunto tem de passar adiante um dígito diferente do que perdeu, e todos os lugares desse dígito nos dois conjuntos têm de se ver.

lesson-death-blossom-what = A Flor da Morte tem um caule, em geral uma célula, e uma pétala para cada candidato do caule: um conjunto quase fechado que perderia esse dígito. Um dígito que está em todas as pétalas sai de toda célula que vê todos os lugares dele ali.
lesson-death-blossom-more = O caule também pode ser os lugares de um dígito em uma casa, ou três dígitos quaisquer de um grupo que só tem dois de sobra.
lesson-death-blossom-spot = Escolha uma célula de três candidatos. Para cada um, procure um par ou trio que ele fecharia, e veja se sai sempre o mesmo dígito.
lesson-death-blossom-mistake = Todo caso precisa de resposta. Se um candidato do caule não tem pétala, nem elimina o dígito sozinho, nada se conclui.

lesson-franken-fish-what = Um peixe em que blocos fazem o papel de algumas das linhas, ou de algumas das colunas. Ele pode ter barbatanas.
lesson-franken-fish-spot = Quando faltar uma fileira a um peixe, procure um bloco cujos lugares para o dígito fiquem nas mesmas fileiras transversais.
lesson-franken-fish-mistake = Um lugar que fica em uma linha de partida e também em um bloco de partida serviria aos dois, e estragaria a conta. Trate-o como barbatana.

lesson-mutant-fish-what = Um peixe cujos dois lados misturam à vontade linhas, colunas e blocos. Ele pode ter barbatanas.
lesson-mutant-fish-spot = Comece por uma linha e uma coluna que passem pelo mesmo bloco e tenham poucos lugares para o dígito. Acrescente outras até os dois lados terem o mesmo número.
lesson-mutant-fish-mistake = As linhas, colunas e blocos de partida não podem ter lugar em comum. Se tiverem, ele é uma barbatana, e a remoção tem de vê-lo.

lesson-als-aic-what = Esta cadeia alternada passa por um conjunto quase fechado: células de uma casa que têm só um dígito a mais que o número de células. Ela também pode passar por fileiras que são quase um peixe.
lesson-als-aic-more = Fileiras que são quase um X-Wing ou um Swordfish funcionam do mesmo jeito: negue o dígito a um grupo dos lugares delas, e todos os outros grupos o recebem.
lesson-als-aic-spot = Quando uma cadeia empacar, olhe as células de que o último passo tirou um dígito. Algumas delas agora formam um par ou trio nu?
lesson-als-aic-mistake = O dígito que você tira tem de sair de todas as células do conjunto, e o passo seguinte tem de ver todos os lugares, no conjunto, do dígito com que você continua.
lesson-als-aic-killer = Uma cadeia também pode passar por uma soma. Alguma gaiola perdeu uma combinação, e com isso passou a exigir ou a excluir um dígito?

lesson-pattern-overlay-what = Liste todas as formas de distribuir um dígito pelas casas em que ele ainda falta. Um candidato que não está em nenhuma delas é falso.
lesson-pattern-overlay-spot = Escolha um dígito com poucos lugares. Comece onde ele só tem dois, siga cada escolha até o fim, e anote as distribuições que dão certo.
lesson-pattern-overlay-mistake = A lista tem de estar completa. Uma distribuição esquecida pode remover o dígito verdadeiro.

lesson-nishio-what = O Nishio testa um candidato e segue só esse dígito. Cada vez que você o supõe em uma célula, isso deixa outra linha, coluna ou bloco com um só lugar para ele. Se alguma casa acabar sem lugar nenhum, o candidato é falso.
lesson-nishio-spot = Escolha um dígito com poucos lugares e não olhe mais nada. Suponha um candidato dele, risque os lugares que ele vê, e procure uma casa com um só lugar. Repita até uma casa ficar sem nenhum, ou nada mais ser forçado.
lesson-nishio-mistake = Um teste que apenas fica sem passos não prova nada: o candidato ainda pode ser falso. Só uma contradição permite removê-lo, e só sai o primeiro candidato, não os do caminho.

lesson-cell-forcing-what = Escolha uma célula e siga uma cadeia a partir de cada candidato dela. Se todas as cadeias colocam o mesmo dígito, ou eliminam o mesmo candidato, esse resultado é verdadeiro.
lesson-cell-forcing-spot = Comece por uma célula de três candidatos, perto de células de dois candidatos e de dígitos com dois lugares em uma casa. Anote o que o primeiro caso elimina, e veja se os outros casos chegam a algum desses candidatos.
lesson-cell-forcing-mistake = Cada candidato da célula precisa da sua própria cadeia: dois casos em três não provam nada. Comece cada caso da grade real, sem os dígitos do caso anterior.

lesson-house-forcing-what = Escolha um dígito que ainda falta em uma linha, coluna ou bloco, e siga uma cadeia a partir de cada lugar dele. Se todas as cadeias colocam o mesmo dígito, ou eliminam o mesmo candidato, esse resultado é verdadeiro.
lesson-house-forcing-spot = Procure um dígito com três lugares em uma casa. Muitas vezes um ou dois deles já veem um candidato desse dígito em outra parte, e só o último lugar precisa de uma cadeia para chegar lá.
lesson-house-forcing-mistake = Conte os lugares com cuidado, pois o que escapar pode ser o verdadeiro. O resultado é o que os casos têm em comum; ele não diz qual caso é o certo.

lesson-fireworks-what = Uma linha e uma coluna se cruzam em um bloco. Fora desse bloco, três dígitos só cabem em uma célula da linha e em uma célula da coluna.
lesson-fireworks-more = Dois padrões assim, de dois dígitos cada, podem preencher um retângulo do mesmo jeito.
lesson-fireworks-spot = Em uma célula cheia de candidatos, veja os lugares de cada um na linha e na coluna dela, fora do bloco. Procure vários dígitos com os mesmos dois lugares.
lesson-fireworks-mistake = Os dígitos podem ter qualquer número de lugares dentro do bloco, mas não um segundo lugar fora dele, em nenhuma das duas fileiras.

lesson-forcing-net-what = Suponha que um candidato é verdadeiro e continue resolvendo, com tudo o que já foi encontrado. Se uma célula ficar sem dígitos, ou uma casa ficar sem lugar para um dígito, o candidato é falso.
lesson-forcing-net-spot = Deixe para quando nenhum padrão ajudar. Teste um candidato que force logo dois ou três dígitos, de preferência em uma célula de dois candidatos, que uma contradição já resolve.
lesson-forcing-net-mistake = Mantenha o teste separado dos seus dígitos de verdade, e desfaça tudo depois. Nunca dê um segundo palpite no caminho, ou você não saberá qual deles causou a contradição.
lesson-forcing-net-killer = Uma gaiola que não consegue formar a sua soma também é uma contradição. Teste os maiores ou os menores dígitos de uma gaiola apertada.

lesson-exocet-what = Duas células de base, no mesmo bloco e na mesma linha, têm três ou quatro candidatos. Cada um dos outros blocos dessas três linhas tem uma célula-alvo: a única da sua coluna, ali, que poderia repetir um dígito da base. Nas colunas dos alvos e na coluna ao lado da base, cada dígito da base cabe no máximo duas vezes nas outras seis linhas.
lesson-exocet-spot = Em um sudoku muito difícil, procure duas células com os mesmos poucos candidatos, sendo que esses dígitos ficam presos a duas linhas em cada uma de três colunas. Linhas e colunas podem trocar de papel.
lesson-exocet-mistake = Conte os dígitos já colocados, além dos candidatos, e confira todos os dígitos da base.

lesson-sk-loop-what = Quatro células preenchidas formam um retângulo sobre quatro blocos. As células alinhadas com elas dentro desses blocos, em geral dezesseis, formam um anel por duas linhas, duas colunas e os quatro blocos.
lesson-sk-loop-spot = Em um sudoku muito difícil, procure quatro blocos com três dígitos iniciais em diagonal. Confira se cada par de células do anel tem quatro candidatos: dois em comum ao longo da fileira, e dois dentro do bloco.
lesson-sk-loop-mistake = A conta tem de ser exata, e tem de cobrir todos os candidatos do anel.

lesson-tridagon-what = Quatro blocos formam um retângulo, e cada um tem três células em uma diagonal, que pode dar a volta no bloco. Uma diagonal se inclina ao contrário das outras três, e quase todas as doze células têm só os mesmos três candidatos.
lesson-tridagon-spot = Procure três dígitos que quase não foram colocados, e blocos em que só faltem eles. Ache a única célula que tem outros candidatos.
lesson-tridagon-mistake = Se as diagonais se inclinam todas para o mesmo lado, ou duas para cada lado, os três dígitos cabem, e nada se conclui.

lesson-nested-forcing-what = Quando um teste empacar, abra um segundo teste dentro dele. Se o de dentro chegar a uma contradição, o candidato dele é falso enquanto durar o de fora, que pode continuar. Uma contradição no próprio teste de fora remove de vez o candidato dele.
lesson-nested-forcing-spot = Só os sudokus mais difíceis precisam disso. Comece por um candidato que force muita coisa e, onde empacar, teste uma célula de dois candidatos ou um dígito com dois lugares. Numere os testes e anote onde cada um começou.
lesson-nested-forcing-mistake = O que um teste de dentro elimina não está eliminado na grade real: ainda depende da suposição de fora. Só o primeiro candidato de todos pode ser removido.
