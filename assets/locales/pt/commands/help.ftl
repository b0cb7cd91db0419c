## --help. An option is `help-<command>-<option>`, or `help-<option>` if it means the same in every command.

help-ninefold = Um professor de sudoku e de sudoku killer para o terminal
help-puzzle = O sudoku a jogar
help-json = Escrever um objeto JSON para cada sudoku
help-jobs = Quantas threads usar [padrão: uma por núcleo]
help-inputs = Arquivos, imagens, sudokus ou links [padrão: a entrada padrão]
help-check = Dizer se as células preenchidas violam alguma regra (também em 4x4 e 16x16)
help-solve = Mostrar a solução
help-hint = Explicar o próximo passo mais fácil
help-explain = Explicar todos os passos até o fim
help-rate = Mostrar a dificuldade, o nível e a técnica mais difícil
help-convert = Gravar sudokus em outro formato
help-cage = Listar as combinações de uma gaiola de killer
help-generate = Criar sudokus novos
help-techniques = Listar as técnicas e os seus ids
help-completions = Gerar um script de autocompletar para um shell
help-completions-shell = O shell
help-man = Gerar a página de manual
help-hint-technique = Procurar só esta técnica
help-hint-all = Mostrar todas as conclusões ao alcance
help-hint-plan = Mostrar a sequência de passos mais fácil de ler até o próximo dígito
help-full = Dar todas as linhas de uma prova longa demais, em vez do resumo
help-explain-plan = Ir de dígito em dígito, sem os passos que não levam a nada
help-explain-to = Gravar um documento em vez de texto
help-explain-output = O arquivo desse documento [padrão: a saída padrão]
help-convert-to = O formato a gravar
help-cage-sum = Quanto a gaiola soma
help-cage-size = Quantas células ela tem; sem isto, todos os tamanhos são listados
help-cage-exclude = Dígitos que ela não pode ter, como 14
help-cage-include = Dígitos que ela tem de ter
help-generate-level = A dificuldade deles
help-generate-technique = Uma técnica de que eles precisem, sem nada mais difícil antes ou depois
help-generate-at-step = Jogar cada sudoku até o passo que precisa da técnica
help-generate-killer = Criar killers
help-generate-variant = Criar uma variante
help-generate-size = O lado da grade [padrão: 9]
help-generate-count = Quantos criar
help-generate-seed = A mesma semente dá os mesmos sudokus [padrão: aleatória]
help-generate-fresh = Nunca recorrer a sudokus incluídos, disfarçados
help-generate-to = O formato a gravar [padrão: line, ou json para o que não cabe em uma linha]
help-per-page = Sudokus por página [padrão: quantos houver, até 4]
help-paper = O tamanho do papel [padrão: a4]
help-marks = Imprimir as anotações do jogador, se houver, ou então os candidatos
help-solutions = Acrescentar páginas de soluções
help-output = O arquivo a gravar [padrão: a saída padrão]
help-lang = O idioma, como en [padrão: o seu em um terminal, ou então inglês]
help-printing = Impressão, com --to pdf ou --to svg

help-examples =
    Exemplos:
      ninefold                           Retomar o seu jogo, ou abrir o menu
      ninefold hoje.txt                  Jogar um sudoku de um arquivo
      ninefold generate | ninefold -     Jogar um sudoku novo
      ninefold hint hoje.txt             Explicar o próximo passo
      ninefold rate --json varios.txt    Avaliar uma coleção
      ninefold cage 10 2 --exclude 14    Listar as combinações de uma gaiola
      ninefold generate --count 4 --to pdf -o quatro.pdf
                                         Criar uma página para imprimir

    Uma ENTRADA ou um SUDOKU é um caminho, o texto ou link do sudoku, ou - para a entrada padrão.
    O arquivo pode ser uma foto, uma captura de tela ou um PDF.
    Código de saída: 0 feito; 1 a resposta é não para algum sudoku; 2 entrada ilegível ou uso errado.

## What stands for a value

value-input = ENTRADA
value-puzzle = SUDOKU
value-file = ARQUIVO
value-format = FORMATO
value-digits = DÍGITOS
value-name = NOME
value-level = NÍVEL
value-paper = PAPEL
value-sum = SOMA
value-size = TAMANHO
value-code = CÓDIGO

## The words that the library clap adds to help. The English must be exactly what it writes.

clap-usage = Uso:
clap-commands = Comandos:
clap-arguments = Argumentos:
clap-options = Opções:
clap-any-options = [OPÇÕES]
clap-command = [COMANDO]
clap-help-command = Mostrar esta mensagem, ou a ajuda de um comando
clap-long-help = Mostrar a ajuda (veja um resumo com '-h')
clap-short-help = Mostrar a ajuda (mais com '--help')
clap-help = Mostrar a ajuda
clap-version = Mostrar a versão
clap-default = [padrão:
clap-values = [valores aceitos:
clap-value-list = Valores aceitos:
