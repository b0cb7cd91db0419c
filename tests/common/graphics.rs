//! The part of a terminal that answers questions and shows pictures. It shares no code with the program.

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};

pub type Rgb = [u8; 3];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    Kitty,
    Sixel,
    Iterm2,
}

pub struct Image {
    pub x: usize,
    pub y: usize,
    pub width: usize,
    pub pixels: Vec<Rgb>,
}

pub struct Graphics {
    protocol: Protocol,
    /// The width and height of a character.
    pub character: (usize, usize),
    /// The pictures on screen, the lowest first.
    pub images: BTreeMap<usize, Image>,
    /// Off in a benchmark, which should time only the program.
    pub decodes: bool,
    /// While it is busy, it does not say that it is ready.
    pub is_busy: bool,
    /// How many of those answers it owes.
    pub owed: usize,
    /// How many frames have changed the picture, and whether one is coming in now.
    pub frames: usize,
    pub is_in_frame: bool,
    pub bytes: usize,
    pub has_pixel_mouse: bool,
    unread: String,
    /// The keys and the data of a kitty picture that is coming in pieces.
    kitty: Option<(String, String)>,
}

impl Graphics {
    pub fn new(protocol: Protocol, character: (usize, usize)) -> Self {
        Self {
            protocol,
            character,
            images: BTreeMap::new(),
            decodes: true,
            is_busy: false,
            frames: 0,
            is_in_frame: false,
            owed: 0,
            bytes: 0,
            has_pixel_mouse: false,
            unread: String::new(),
            kitty: None,
        }
    }

    /// Takes output, passes its text on to `parser`, and returns the replies.
    pub fn process(&mut self, bytes: &[u8], parser: &mut vt100::Parser) -> String {
        self.bytes += bytes.len();
        // Each byte is kept as one character, since a piece may end within a character of several bytes.
        self.unread
            .extend(bytes.iter().map(|&byte| char::from(byte)));
        let unread = std::mem::take(&mut self.unread);
        let mut rest = unread.as_str();
        let mut replies = String::new();
        while let Some(length) = first_length(rest) {
            let (piece, after) = rest.split_at(length);
            if !matches!(piece.get(..2), Some("\x1bP" | "\x1b_" | "\x1b]")) {
                parser.process(&Vec::from_iter(piece.chars().map(|symbol| symbol as u8)));
            }
            replies += &self.take(piece, parser.screen().cursor_position());
            rest = after;
        }
        self.unread = rest.to_owned();
        if !self.is_busy {
            replies += &"\x1b[0n".repeat(std::mem::take(&mut self.owed));
        }
        replies
    }

    fn take(&mut self, piece: &str, (row, column): (u16, u16)) -> String {
        let (width, height) = self.character;
        let place = (usize::from(column) * width, usize::from(row) * height);
        let body = piece.trim_end_matches(['\x1b', '\\', '\x07']);
        match (piece, self.protocol) {
            ("\x1b[c", Protocol::Sixel) => return "\x1b[?63;4;22c".into(),
            ("\x1b[c", _) => return "\x1b[?62;22c".into(),
            ("\x1b[>q", Protocol::Iterm2) => return "\x1bP>|WezTerm 2024\x1b\\".into(),
            ("\x1b[16t", _) => return format!("\x1b[6;{height};{width}t"),
            ("\x1b[?1016$p", Protocol::Kitty) => return "\x1b[?1016;2$y".into(),
            ("\x1b[?1016h" | "\x1b[?1016l", _) => self.has_pixel_mouse = piece.ends_with('h'),
            ("\x1b[5n", _) => self.owed += 1,
            ("\x1b[?2026h", _) => self.is_in_frame = true,
            ("\x1b[?2026l", _) => (self.frames, self.is_in_frame) = (self.frames + 1, false),
            // Nothing else erases a picture here, though some real terminals are more forgiving.
            ("\x1b[2J", Protocol::Sixel | Protocol::Iterm2) => self.images.clear(),
            (_, Protocol::Kitty) if piece.contains("a=q") => return "\x1b_Gi=31;OK\x1b\\".into(),
            _ if !self.decodes => {}
            (_, Protocol::Kitty) if piece.starts_with("\x1b_G") => self.kitty(&body[3..], place),
            (_, Protocol::Sixel) if piece.starts_with("\x1bP") => {
                self.show(self.images.len(), place, sixel(&piece[..piece.len() - 2]));
            }
            (_, Protocol::Iterm2) if piece.starts_with("\x1b]1337;File=inline=1") => {
                self.show(
                    self.images.len(),
                    place,
                    png(body.split_once(':').unwrap().1),
                );
            }
            _ => {}
        }
        String::new()
    }

    fn kitty(&mut self, command: &str, place: (usize, usize)) {
        let (keys, data) = command.split_once(';').unwrap_or((command, ""));
        let number = |keys: &str, key: &str| -> usize {
            let value = keys.split(',').find_map(|pair| pair.strip_prefix(key));
            value.unwrap().parse().unwrap()
        };
        assert!(keys.contains("q=2") && data.len() <= 4096);
        if keys.contains("d=A") {
            self.images.clear();
        } else if keys.contains("d=I") {
            self.images.remove(&number(keys, "i="));
        } else {
            self.kitty.get_or_insert((keys.into(), String::new())).1 += data;
            if let Some((first, data)) = self.kitty.take_if(|_| keys.ends_with("m=0")) {
                assert_eq!(number(&first, "i="), number(&first, "z="));
                self.show(number(&first, "z="), place, png(&data));
            }
        }
    }

    fn show(&mut self, depth: usize, (x, y): (usize, usize), (width, pixels): (usize, Vec<Rgb>)) {
        self.images.insert(
            depth,
            Image {
                x,
                y,
                width,
                pixels,
            },
        );
    }

    /// All the pictures together. A pixel that none of them covers is missing.
    pub fn pixels(&self) -> BTreeMap<(usize, usize), Rgb> {
        let placed = self.images.values().flat_map(|image| {
            let place = |n: usize| (image.x + n % image.width, image.y + n / image.width);
            image
                .pixels
                .iter()
                .enumerate()
                .map(move |(n, &rgb)| (place(n), rgb))
        });
        placed.collect()
    }
}

/// The length of the first escape sequence or run of text. `None` if it is not all there yet.
fn first_length(text: &str) -> Option<usize> {
    let Some(rest) = text.strip_prefix('\x1b') else {
        return (!text.is_empty()).then(|| text.find('\x1b').unwrap_or(text.len()));
    };
    match rest.chars().next()? {
        '[' => Some(rest[1..].find(|symbol| ('@'..='~').contains(&symbol))? + 3),
        'P' | '_' | ']' => {
            let end = rest.find(['\x1b', '\x07'])?;
            let length = end
                + if rest[end..].starts_with('\x07') {
                    2
                } else {
                    3
                };
            (length <= text.len()).then_some(length)
        }
        _ => Some(2),
    }
}

fn png(base64: &str) -> (usize, Vec<Rgb>) {
    let mut decoder = png::Decoder::new(std::io::Cursor::new(
        BASE64_STANDARD.decode(base64).unwrap(),
    ));
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut reader = decoder.read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut bytes).unwrap().width;
    (width as usize, bytes.as_chunks().0.to_vec())
}

fn sixel(sequence: &str) -> (usize, Vec<Rgb>) {
    let mut rest = sequence.split_once('q').unwrap().1;
    let mut colors = [[0; 3]; 256];
    let (mut pixels, mut width): (Vec<Option<Rgb>>, usize) = (Vec::new(), 0);
    let (mut x, mut top, mut color, mut repeat) = (0, 0, 0, 1);
    while let Some(command) = rest.chars().next() {
        let end = rest[1..].find(|symbol: char| !symbol.is_ascii_digit() && symbol != ';');
        let (numbers, after) = rest[1..].split_at(end.unwrap_or(rest.len() - 1));
        let numbers: Vec<usize> = numbers.split(';').flat_map(str::parse).collect();
        match (command, &numbers[..]) {
            ('"', &[1, 1, across, down]) => (width, pixels) = (across, vec![None; across * down]),
            ('#', &[n, 2, red, green, blue]) => {
                colors[n] = [red, green, blue].map(|percent| ((percent * 255 + 50) / 100) as u8);
            }
            ('#', &[n]) => color = n,
            ('!', &[count]) => repeat = count,
            ('$', []) => x = 0,
            ('-', []) => (x, top) = (0, top + 6),
            ('?'..='~', []) => {
                assert!(x + repeat <= width);
                for bit in (0..6).filter(|bit| (command as u8 - b'?') >> bit & 1 == 1) {
                    pixels[(top + bit) * width + x..][..repeat].fill(Some(colors[color]));
                }
                x += std::mem::replace(&mut repeat, 1);
            }
            other => panic!("{other:?} is not sixel"),
        }
        rest = after;
    }
    (width, pixels.into_iter().map(Option::unwrap).collect())
}
