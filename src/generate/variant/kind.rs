//! The variants that the generator can make, as the menu and `--variant` offer them.

use strum::{EnumCount, VariantArray};

use crate::grid::Size;
use crate::step::Technique;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, VariantArray)]
pub(crate) enum Variant {
    Four,
    Six,
    Diagonal,
    Jigsaw,
    Windoku,
    AntiKnight,
    AntiKing,
    Disjoint,
    OddEven,
    Kropki,
    Xv,
    Greater,
    NonConsecutive,
    Thermo,
    Palindrome,
    Whisper,
    Renban,
    Arrow,
    LittleKiller,
    Sandwich,
    NumberedDots,
    Clone,
    Quadruple,
    Between,
    Lockout,
    Entropic,
    RegionSum,
    XSum,
}

impl Variant {
    pub const ALL: [Self; Self::COUNT] = *Self::VARIANTS.first_chunk().unwrap();

    /// Its id, its title, and its rule in a few words.
    const fn names(self) -> (&'static str, &'static str, &'static str) {
        match self {
            Self::Four => ("4x4", "4x4", "the digits 1 to 4"),
            Self::Six => ("6x6", "6x6", "the digits 1 to 6"),
            Self::Diagonal => ("diagonal", "Diagonal", "no repeats on the diagonals"),
            Self::Jigsaw => ("jigsaw", "Jigsaw", "regions of any shape"),
            Self::Windoku => ("windoku", "Windoku", "four more boxes"),
            Self::AntiKnight => (
                "anti-knight",
                "Anti-Knight",
                "no repeats a knight's move apart",
            ),
            Self::AntiKing => ("anti-king", "Anti-King", "no repeats that touch"),
            Self::OddEven => ("odd-even", "Odd and Even", "some cells are odd, some even"),
            Self::Kropki => ("kropki", "Kropki", "dots for steps and doubles"),
            Self::Xv => ("xv", "XV", "pairs that make 10 or 5"),
            Self::Greater => ("greater-than", "Greater Than", "signs between cells"),
            Self::NonConsecutive => (
                "non-consecutive",
                "Non-Consecutive",
                "neighbors never differ by 1",
            ),
            Self::Thermo => ("thermo", "Thermo", "digits rise along lines"),
            Self::Palindrome => ("palindrome", "Palindrome", "lines read the same both ways"),
            Self::Whisper => ("whisper", "German Whispers", "neighbors lie far apart"),
            Self::Renban => ("renban", "Renban", "lines hold runs of digits"),
            Self::Arrow => ("arrow", "Arrow", "lines add up to their circles"),
            Self::LittleKiller => ("little-killer", "Little Killer", "sums along diagonals"),
            Self::Sandwich => ("sandwich", "Sandwich", "sums between the 1 and the 9"),
            Self::Disjoint => (
                "disjoint-groups",
                "Disjoint Groups",
                "no repeats at one place in a box",
            ),
            Self::NumberedDots => ("numbered-dots", "Numbered Dots", "differences and ratios"),
            Self::Clone => ("clone", "Clones", "shapes with the same digits"),
            Self::Quadruple => ("quadruple", "Quadruples", "digits round a corner"),
            Self::Between => ("between", "Between Lines", "lines lie between their ends"),
            Self::Lockout => ("lockout", "Lockout Lines", "lines lie outside their ends"),
            Self::Entropic => ("entropic", "Entropic Lines", "low, middle and high in turn"),
            Self::RegionSum => ("region-sum", "Region Sums", "the same sum in each box"),
            Self::XSum => ("x-sum", "X-Sums", "the first digit counts the cells"),
        }
    }

    pub const fn id(self) -> &'static str {
        self.names().0
    }

    pub const fn title(self) -> &'static str {
        self.names().1
    }

    pub const fn about(self) -> &'static str {
        self.names().2
    }

    /// For a variant that is only a size.
    pub const fn size(self) -> Option<Size> {
        match self {
            Self::Four => Some(Size::Four),
            Self::Six => Some(Size::Six),
            _ => None,
        }
    }

    /// The variant on which a technique of the variant family is taught.
    pub fn home_of(technique: &Technique) -> Option<Self> {
        Some(match technique.id {
            "odd-even" => Self::OddEven,
            "kropki-dot" | "rules-together" | "blocked-way" => Self::Kropki,
            "xv-pair" | "clue-innies-outies" => Self::Xv,
            "greater-than" => Self::Greater,
            "forbidden-neighbors" | "cornered-digit" => Self::NonConsecutive,
            "thermo-bounds" => Self::Thermo,
            "palindrome-twins" => Self::Palindrome,
            "whisper-neighbors" | "whisper-polarity" => Self::Whisper,
            "renban-range" | "clue-required-digit" => Self::Renban,
            "arrow-bounds" | "clue-arrangement" => Self::Arrow,
            "little-killer-bounds" => Self::LittleKiller,
            "sandwich-ends" | "sandwich-filling" => Self::Sandwich,
            "numbered-dot" => Self::NumberedDots,
            "clone-twins" => Self::Clone,
            "quadruple-digits" => Self::Quadruple,
            "between-bounds" => Self::Between,
            "lockout-bounds" => Self::Lockout,
            "entropic-groups" => Self::Entropic,
            "region-sum-parts" => Self::RegionSum,
            "x-sum-digits" => Self::XSum,
            "law-of-leftovers" => Self::Jigsaw,
            _ => return None,
        })
    }
}
