//! The variants that the generator can make, as the menu and `--variant` offer them.

use strum::{EnumCount, VariantArray};

use crate::grid::Size;
use crate::step::Technique;
use crate::text::Text;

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

    pub const fn id(self) -> &'static str {
        match self {
            Self::Four => "4x4",
            Self::Six => "6x6",
            Self::Diagonal => "diagonal",
            Self::Jigsaw => "jigsaw",
            Self::Windoku => "windoku",
            Self::AntiKnight => "anti-knight",
            Self::AntiKing => "anti-king",
            Self::OddEven => "odd-even",
            Self::Kropki => "kropki",
            Self::Xv => "xv",
            Self::Greater => "greater-than",
            Self::NonConsecutive => "non-consecutive",
            Self::Thermo => "thermo",
            Self::Palindrome => "palindrome",
            Self::Whisper => "whisper",
            Self::Renban => "renban",
            Self::Arrow => "arrow",
            Self::LittleKiller => "little-killer",
            Self::Sandwich => "sandwich",
            Self::Disjoint => "disjoint-groups",
            Self::NumberedDots => "numbered-dots",
            Self::Clone => "clone",
            Self::Quadruple => "quadruple",
            Self::Between => "between",
            Self::Lockout => "lockout",
            Self::Entropic => "entropic",
            Self::RegionSum => "region-sum",
            Self::XSum => "x-sum",
        }
    }

    pub fn title(self) -> Text {
        Text::named("variant", self.id(), &[])
    }

    pub fn about(self) -> Text {
        Text::named("variant-about", self.id(), &[])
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
