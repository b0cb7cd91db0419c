//! The name of a cluster's color. It is a letter, so that the text can be read without the picture.

use crate::step::Role;
use crate::text::{Text, ToText};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct ClusterColor(u8);

impl ClusterColor {
    /// The colors of a story's first cluster, and of its second.
    pub const FIRST: [Self; 2] = [Self(0), Self(1)];
    pub const SECOND: [Self; 2] = [Self(2), Self(3)];

    pub fn role(self) -> Role {
        Role::group(self.0.into())
    }

    pub fn cue(self) -> Text {
        self.role().cue(self)
    }
}

impl ToText for ClusterColor {
    fn to_text(&self) -> Text {
        let letter = char::from(b'A' + self.0);
        self.role().tint(tr!("coloring-color", letter))
    }
}

display_in_tests!(ClusterColor);
