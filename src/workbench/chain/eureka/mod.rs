//! Reads a chain in Eureka, as Ninefold and the forums write it.
//!
//! ```text
//! XY-Chain: (2=8)r4c1-(8=4)r6c1-r6c9=(4-6)r5c9=[sum(r45c9)=9]=3r4c9-loop => r4c2<>2
//! a name    digits, then cells  the same digit  a link's reason   no brackets  what it claims
//! ```
//!
//! [`nice_loop`] reads the forums' older notation with the same parser.

mod nice_loop;

use super::claim::Claim;
use super::error::{EurekaError, Expected};
use super::link_check::Via;
use super::player_chain::PlayerChain;
use crate::grid::{Candidates, Cell, Cells, Digit, Digits, House, HouseKind, Houses};
use crate::puzzle::Position;
use crate::rules::Sum;
use crate::step::Strength;

/// The part of a line that was read and found true.
pub(crate) struct Pasted {
    pub chain: PlayerChain,
    /// What is wrong with the rest, or with its conclusion.
    pub fault: Option<EurekaError>,
}

pub(crate) fn read_eureka(line: &str, position: Position) -> Pasted {
    let mut parser = Parser::new(line, position);
    let fault = parser.line().err();
    Pasted {
        chain: parser.chain,
        fault,
    }
}

/// Was it meant for a chain, well formed or not? It names a cell, and has a link or a digit in brackets.
pub(crate) fn looks_like_eureka(text: &str) -> bool {
    let has_link = text.contains(['=', '(']) || nice_loop::has_labeled_link(text.chars());
    names_a_cell(text) && has_link && !text.contains(['{', '"', '/'])
}

type Parsed<T> = Result<T, EurekaError>;

/// The digits on one side of a link within brackets.
#[derive(Clone, Copy)]
struct Side {
    /// Where it starts in the line.
    place: usize,
    digits: Digits,
    is_denial: bool,
}

struct Parser {
    /// Without spaces, stars and square brackets, each with its place in the line, from 1.
    symbols: Vec<(usize, char)>,
    at: usize,
    chain: PlayerChain,
    /// The digit that a term without one takes over.
    last_digit: Option<Digit>,
}

/// Square brackets group terms, which stay, or hold a remark, which goes. Only a link's reason keeps its brackets.
fn without_square_brackets(mut symbols: &[(usize, char)]) -> Vec<(usize, char)> {
    let mut kept = Vec::new();
    while let [first, rest @ ..] = symbols {
        let inside = rest.iter().take_while(|&&(_, symbol)| symbol != ']');
        let inside = || String::from_iter(inside.map(|&(_, symbol)| symbol));
        // How many symbols to pass, and whether to keep them.
        let (count, is_kept) = match first.1 {
            '[' => match inside() {
                text if is_reason(&text) => (text.chars().count() + 2, true),
                text if names_a_cell(&text) => (1, false),
                text => (text.chars().count() + 2, false),
            },
            symbol => (1, symbol != ']'),
        };
        let (passed, after) = symbols.split_at(count.min(symbols.len()));
        kept.extend(passed.iter().filter(|_| is_kept));
        symbols = after;
    }
    kept
}

/// A fish, or a sum, whose total ends it.
fn is_reason(text: &str) -> bool {
    let is_total = |(_, total): (&str, &str)| total.parse::<i32>().is_ok();
    text.starts_with("fish")
        || text.starts_with("sum(")
        || text.split_once('=').is_some_and(is_total)
}

fn names_a_cell(text: &str) -> bool {
    let is_cell = |three: &[u8]| matches!(three, [b'1'..=b'9', b'c' | b'C' | b'p', b'1'..=b'9']);
    text.as_bytes().windows(3).any(is_cell)
}

impl Parser {
    fn new(line: &str, position: Position) -> Self {
        let plain = |symbol: char| match symbol {
            '–' | '—' | '−' => '-',
            '|' => ',',
            _ => symbol.to_ascii_lowercase(),
        };
        let symbols = (1..).zip(line.chars().map(plain));
        let symbols = Vec::from_iter(symbols.filter(|&(_, it)| !it.is_whitespace() && it != '*'));
        let symbols = without_square_brackets(&symbols);
        // A name comes before a colon.
        let at = symbols
            .iter()
            .position(|&(_, symbol)| symbol == ':')
            .map_or(0, |colon| colon + 1);
        Self {
            symbols,
            at,
            chain: PlayerChain::new(position),
            last_digit: None,
        }
    }

    fn peek(&self, ahead: usize) -> Option<char> {
        self.symbols.get(self.at + ahead).map(|&(_, symbol)| symbol)
    }

    fn sees(&self, text: &str) -> bool {
        text.chars()
            .enumerate()
            .all(|(n, symbol)| self.peek(n) == Some(symbol))
    }

    fn eat(&mut self, text: &str) -> bool {
        let is_there = self.sees(text);
        if is_there {
            self.at += text.chars().count();
        }
        is_there
    }

    fn place(&self) -> usize {
        let after_last = self.symbols.last().map_or(1, |&(place, _)| place + 1);
        self.symbols
            .get(self.at)
            .map_or(after_last, |&(place, _)| place)
    }

    fn expected<T>(&self, expected: Expected) -> Parsed<T> {
        let place = self.place();
        Err(match self.peek(0) {
            Some(found) => EurekaError::Unexpected {
                place,
                expected,
                found,
            },
            None => EurekaError::CutShort { place, expected },
        })
    }

    fn expect(&mut self, text: &'static str) -> Parsed<()> {
        if self.eat(text) {
            Ok(())
        } else {
            self.expected(Expected::Text(text))
        }
    }

    fn line(&mut self) -> Parsed<()> {
        if nice_loop::has_labeled_link(self.symbols.iter().map(|&(_, symbol)| symbol)) {
            self.nice_loop()?;
        } else {
            self.term(Strength::Strong, None)?;
        }
        loop {
            let is_loop = self.eat("-loop") || self.eat("loop");
            if is_loop && self.eat("on") {
                self.digits()?;
            }
            if self.eat("=>") {
                return self.conclusion();
            }
            if self.peek(0).is_none() {
                return Ok(());
            }
            let Some(strength) = self.strength() else {
                return self.expected(Expected::Link);
            };
            let via = if strength == Strength::Strong && self.eat("[") {
                Some(self.via()?)
            } else {
                None
            };
            self.term(strength, via)?;
        }
    }

    fn strength(&mut self) -> Option<Strength> {
        if self.eat("=") {
            Some(Strength::Strong)
        } else {
            self.eat("-").then_some(Strength::Weak)
        }
    }

    /// Cells with their digits, joined on by a link of this `strength`.
    fn term(&mut self, strength: Strength, via: Option<Via>) -> Parsed<()> {
        let has_brackets = self.eat("(");
        let mut sides = vec![(strength, via, self.side(has_brackets)?)];
        if has_brackets {
            while let Some(strength) = self.strength() {
                sides.push((strength, None, self.side(true)?));
            }
            self.expect(")")?;
        }
        let area = self.cells()?;
        for (strength, via, side) in sides {
            let Side {
                place,
                digits,
                is_denial,
            } = side;
            let at_its_place = |cause| EurekaError::FalseLink { place, cause };
            let claim = Claim::new(self.chain.position(), area, digits).map_err(at_its_place)?;
            let claim = if is_denial { claim.denied() } else { claim };
            self.chain
                .join(claim, strength, via)
                .map_err(at_its_place)?;
        }
        Ok(())
    }

    fn side(&mut self, is_needed: bool) -> Parsed<Side> {
        let place = self.place();
        let is_denial = self.eat("~");
        let digits = match self.last_digit {
            Some(digit)
                if !is_needed && !is_denial && self.peek(0).is_some_and(char::is_alphabetic) =>
            {
                digit.into()
            }
            _ => self.digits()?,
        };
        Ok(Side {
            place,
            digits,
            is_denial,
        })
    }

    /// One or more, from 1 to 9.
    fn digits(&mut self) -> Parsed<Digits> {
        let mut digits = Digits::NONE;
        while let Some(digit) = self.peek(0).and_then(Digit::from_char) {
            digits.insert(digit);
            self.last_digit = Some(digit);
            self.at += 1;
        }
        if digits.is_empty() {
            self.expected(Expected::Digit)
        } else {
            Ok(digits)
        }
    }

    /// Numbers of rows, columns or boxes, which are no candidates.
    fn numbers(&mut self) -> Parsed<impl Iterator<Item = usize> + Clone + use<>> {
        let last_digit = self.last_digit;
        let numbers = self.digits()?;
        self.last_digit = last_digit;
        Ok(numbers.iter().map(Digit::index))
    }

    /// `r38c19`, `b5p12`, or several with commas between.
    fn cells(&mut self) -> Parsed<Cells> {
        let mut cells = Cells::NONE;
        loop {
            if self.eat("r") {
                let rows = self.numbers()?;
                self.expect("c")?;
                let columns = self.numbers()?;
                cells |= rows
                    .flat_map(|row| columns.clone().map(move |column| Cell::at(row, column)))
                    .collect::<Cells>();
            } else if self.eat("b") {
                let boxes = self.numbers()?;
                self.expect("p")?;
                let places = self.numbers()?;
                let position = self.chain.position();
                for number in boxes {
                    let own = position
                        .rules()
                        .boxes()
                        .iter()
                        .nth(number)
                        .map_or(Cells::NONE, |house| position.cells(house));
                    cells |= places
                        .clone()
                        .filter_map(|place| own.iter().nth(place))
                        .collect::<Cells>();
                }
            } else {
                return self.expected(Expected::Cell);
            }
            if !(self.sees(",r") || self.sees(",b")) {
                return Ok(cells);
            }
            self.at += 1;
        }
    }

    /// What follows `=[`, up to and with `]=`.
    fn via(&mut self) -> Parsed<Via> {
        let via = if self.eat("fish") {
            Via::Fish(self.houses()?)
        } else {
            Via::Sum(self.sum()?)
        };
        self.expect("]=")?;
        Ok(via)
    }

    fn houses(&mut self) -> Parsed<Houses> {
        let mut houses = Houses::NONE;
        for kind in [HouseKind::Row, HouseKind::Column, HouseKind::Box] {
            if self.eat(&kind.letter().to_string()) {
                // A jigsaw's regions go by the letter of boxes.
                let known = self.chain.position().houses();
                let kind = if known.intersects(kind.houses()) {
                    kind
                } else {
                    HouseKind::Region
                };
                houses |= self
                    .numbers()?
                    .map(|number| House::new(kind, number))
                    .collect::<Houses>()
                    & known;
            }
        }
        if houses.is_empty() {
            self.expected(Expected::Lines)
        } else {
            Ok(houses)
        }
    }

    /// `sum(r1c12)=7`, or `r1c1-r4c1=3`.
    fn sum(&mut self) -> Parsed<Sum> {
        let cells = self.summed()?;
        let minus = if self.eat("-") {
            self.summed()?
        } else {
            Cells::NONE
        };
        self.expect("=")?;
        let sign = if self.eat("-") { -1 } else { 1 };
        let figures: String = (0..3)
            .map_while(|ahead| self.peek(ahead).filter(char::is_ascii_digit))
            .collect();
        let Ok(total) = figures.parse::<i32>() else {
            return self.expected(Expected::Total);
        };
        self.at += figures.len();
        Ok(Sum {
            cells: cells - minus,
            minus: minus - cells,
            total: sign * total,
        })
    }

    fn summed(&mut self) -> Parsed<Cells> {
        let has_brackets = self.eat("sum(");
        let cells = self.cells()?;
        if has_brackets {
            self.expect(")")?;
        }
        Ok(cells)
    }

    /// Checks that the chain proves each removal that the line claims. Any other way to put a conclusion is passed over.
    fn conclusion(&mut self) -> Parsed<()> {
        let position = self.chain.position().clone();
        let proven = self.chain.effect().refutes(&position);
        let mut claimed = Candidates::NONE;
        while let Ok(cells) = self.cells()
            && self.eat("<>")
            && let Ok(digits) = self.digits()
        {
            claimed |= position.among(cells, digits);
            self.eat(",");
        }
        match (claimed - proven).iter().next() {
            Some(extra) => Err(EurekaError::FalseConclusion(extra)),
            None => Ok(()),
        }
    }
}
