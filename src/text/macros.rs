//! The macros that every module has.

/// The message with this id. Its arguments are written as in `format!`, but even those that are variables are listed.
macro_rules! tr {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::text::Text::message($id, &[$((stringify!($name), &tr!(@value $name $($value)?))),*])
    };
    (@value $name:ident) => {
        $name
    };
    (@value $name:ident $value:expr) => {
        $value
    };
}

/// Makes each type an argument that is shown as it displays.
macro_rules! text_as_displayed {
    ($($kind:ty),+) => {$(
        impl $crate::text::ToText for $kind {
            fn to_text(&self) -> $crate::text::Text {
                self.to_string().into()
            }
        }
    )+};
}

/// Lets tests print each type as its text. Other code has to put it in a message.
macro_rules! display_in_tests {
    ($($kind:ty),+) => {$(
        #[cfg(test)]
        impl std::fmt::Display for $kind {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                $crate::text::ToText::to_text(self).fmt(f)
            }
        }
    )+};
}
