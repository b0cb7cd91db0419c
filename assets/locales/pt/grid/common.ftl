digit-range = de { $first } a { $last }
number-range = { $first } a { $last }
io-not-found = o arquivo ou a pasta não existe
io-permission-denied = permissão negada
io-is-a-directory = é uma pasta
io-not-a-directory = não é uma pasta
io-storage-full = não há espaço no disco
io-read-only = o disco é somente para leitura

cue-blue = em azul
cue-red = em vermelho
cue-green = em verde
cue-yellow = em amarelo
cue-purple = em roxo
cue-cyan = em ciano
cue-orange = em laranja

digit-in-cell = { $digit } em { $cell }

a-digit = um { $digit }

house-falling = a diagonal descendente
    .gender = feminine
house-rising = a diagonal ascendente
    .gender = feminine
house-numbered = { THE($noun) } { $numbers }

cue-sign = com { $sign }
cue-gray = em cinza
cue-brown = em marrom
cue-pink = em rosa
