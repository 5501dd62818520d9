mod draft;
pub(crate) use draft::*;
