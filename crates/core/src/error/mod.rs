//! Refusals of bad input.

mod checks;
mod kind;

use std::fmt;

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
#[derive(Clone, Debug)]
pub struct Error {
    kind: Box<ErrorKind>,
    file: Option<String>,
    line: Option<usize>,
}

/// A result that fails with an [`Error`].
pub type Result<T> = std::result::Result<T, Error>;

impl Error {
    /// An error of the kind [`ErrorKind::UnknownName`].
    pub fn unknown_name(name: &str, known: impl IntoIterator<Item: ToString>) -> Self {
        let known = known.into_iter().map(|it| it.to_string()).collect();
        ErrorKind::UnknownName { name: name.into(), known }.into()
    }

    /// An error of the kind [`ErrorKind::Invalid`].
    pub fn invalid(reason: impl Into<String>) -> Self {
        ErrorKind::Invalid { reason: reason.into() }.into()
    }

    /// An error of the kind [`ErrorKind::Malformed`].
    pub fn malformed(reason: impl Into<String>) -> Self {
        ErrorKind::Malformed { reason: reason.into() }.into()
    }

    /// An error of the kind [`ErrorKind::TooLarge`].
    pub fn too_large(reason: impl Into<String>) -> Self {
        ErrorKind::TooLarge { reason: reason.into() }.into()
    }

    /// An error of the kind [`ErrorKind::Unsupported`].
    pub fn unsupported(reason: impl Into<String>) -> Self {
        ErrorKind::Unsupported { reason: reason.into() }.into()
    }

    /// The same error, found in the file of this name.
    #[must_use]
    pub fn in_file(self, name: &str) -> Self {
        Self { file: Some(name.into()), ..self }
    }

    /// The same error, found on this line, counted from 1.
    #[must_use]
    pub fn at_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }

    /// What went wrong, with the values concerned.
    pub fn kind(&self) -> &ErrorKind {
        &self.kind
    }

    /// The name of the file at fault, if one is.
    pub fn file(&self) -> Option<&str> {
        self.file.as_deref()
    }

    /// The line at fault, if one is.
    pub fn line(&self) -> Option<usize> {
        self.line
    }
}

impl From<ErrorKind> for Error {
    fn from(kind: ErrorKind) -> Self {
        Self { kind: Box::new(kind), file: None, line: None }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.file.iter().try_for_each(|file| write!(formatter, "{file}: "))?;
        self.line.iter().try_for_each(|line| write!(formatter, "line {line}: "))?;
        write!(formatter, "{}", self.kind)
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

impl std::error::Error for Error {}
