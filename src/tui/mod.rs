//! The assistant.

pub(crate) struct Opening;

impl Opening {
    pub fn file(_: &std::path::Path) -> Result<Self, String> {
        Ok(Self)
    }

    pub fn read(_: &str, _: impl std::io::Read) -> Result<Self, String> {
        Ok(Self)
    }
}

pub(crate) fn run(_: Option<Opening>) -> color_eyre::Result<()> {
    color_eyre::eyre::bail!("the assistant is not built yet")
}
