//! Refusals of bad input.

mod checks;
mod kind;

pub use checks::check_range;
pub(crate) use checks::check_share;
pub use kind::ErrorKind;

/// Why some input was refused. It displays in words fit to show a user, and a program can ask for its kind.
///
/// ```
/// use trilha_core::{Cell, ErrorKind, Grid};
///
/// let error = Grid::from_rows(&[".#"])?.check_open("the goal", Cell::new(1, 0)).unwrap_err();
/// assert!(matches!(error.kind(), ErrorKind::OnWall { cell: (1, 0), .. }));
/// assert_eq!(error.to_string(), "the goal (1, 0) is on a wall");
/// # Ok::<(), trilha_core::Error>(())
/// ```
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct Error(Box<ErrorKind>);

pub type Result<T> = std::result::Result<T, Error>;

impl Error {
    pub fn unknown_name(name: &str, known: impl IntoIterator<Item: ToString>) -> Self {
        let known = known.into_iter().map(|it| it.to_string()).collect();
        ErrorKind::UnknownName { name: name.into(), known }.into()
    }

    pub fn invalid(reason: impl Into<String>) -> Self {
        ErrorKind::Invalid { reason: reason.into() }.into()
    }

    pub fn malformed(reason: impl Into<String>) -> Self {
        ErrorKind::Malformed { reason: reason.into() }.into()
    }

    pub fn too_large(reason: impl Into<String>) -> Self {
        ErrorKind::TooLarge { reason: reason.into() }.into()
    }

    pub fn unsupported(reason: impl Into<String>) -> Self {
        ErrorKind::Unsupported { reason: reason.into() }.into()
    }

    /// What went wrong, with the values concerned.
    pub fn kind(&self) -> &ErrorKind {
        &self.0
    }
}

impl From<ErrorKind> for Error {
    fn from(kind: ErrorKind) -> Self {
        Self(Box::new(kind))
    }
}

/// Errors are equal if they say the same. Their values could not be compared, since one may be NaN.
impl PartialEq for Error {
    fn eq(&self, other: &Self) -> bool {
        let [own, other] = [self, other].map(Self::to_string);
        own == other
    }
}

impl Eq for Error {}
