//! Why a file cannot be read as a list. Each message names the cause and the cure.

use std::path::PathBuf;
use std::{fmt, io};

use super::limits::{MAX_BYTES, MAX_CELLS, MAX_ENTRIES};
use super::remark::Remark;
use crate::failure::Failure;
use crate::language::{thousands, tr};
use crate::rules::text::{clean, excerpt};

#[derive(Debug)]
pub struct FileError {
    pub path: PathBuf,
    pub error: ListError,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ListError {
    Missing,
    Folder,
    Unreadable(String),
    TooLarge,
    TooMany,
    /// With the last remark, which tells why.
    NoWords(Option<Box<Remark>>),
    NotAList(Kind),
    DamagedZip,
    DamagedExcel(String),
    FarCell {
        row: usize,
        column: usize,
    },
    BrokenJson(String),
    BrokenXml(String),
    XmlCutShort,
    XmlEntities,
    NoSuchColumn {
        flag: &'static str,
        name: String,
        columns: Vec<String>,
    },
    OnlyOneColumn,
    NotLines,
    NoClueColumn,
    NoCategoryRow,
}

/// What a file is instead of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Pdf,
    Rtf,
    Compressed,
    Picture,
    Utf32,
    Binary,
    OtherZip,
    OldWord,
    AnkiPackage,
    WebPage,
    SourceCode,
    Yaml,
    JsonSettings,
    Misspellings,
}

impl From<io::Error> for ListError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound => Self::Missing,
            _ => Self::Unreadable(error.to_string()),
        }
    }
}

impl From<FileError> for Failure {
    fn from(FileError { path, error }: FileError) -> Self {
        let (file, problem) = (clean(&path.to_string_lossy()), clean(&error.to_string()));
        Self::Unusable(tr!("{file}: {problem}", file, problem))
    }
}

impl fmt::Display for ListError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&match self {
            // Translators: each message of this file follows the name of a file and a colon.
            Self::Missing => tr!("there is no such file. Check its name and folder."),
            Self::Folder => tr!("it is a folder. Name one of the files inside it."),
            Self::Unreadable(why) => tr!(
                "it cannot be read: {why}. Check its name and permissions.",
                why
            ),
            Self::TooLarge => tr!(
                "it holds more than {limit} MiB. Split it into smaller lists.",
                limit = MAX_BYTES >> 20
            ),
            Self::TooMany => tr!(
                "it has more than {entries} entries or {cells} cells. Split it into smaller lists.",
                entries = thousands(MAX_ENTRIES),
                cells = thousands(MAX_CELLS)
            ),
            Self::NoWords(None) => tr!(
                "there is no word to play. It is empty. Put one word on each line."
            ),
            Self::NoWords(Some(remark)) => tr!(
                "there is no word to play. {remark} Put one word on each line.",
                remark = remark.with_advice()
            ),
            Self::NotAList(kind) => format!("{} {}", kind.cause(), kind.cure()),
            Self::DamagedZip => tr!(
                "it is a damaged or locked Word, Excel or zip file. Save it again, with no password."
            ),
            Self::DamagedExcel(why) => tr!(
                "it is a damaged or locked Excel file ({why}). Save it again, with no password.",
                why = excerpt(why, 80)
            ),
            Self::FarCell { row, column } => tr!(
                "it has a cell far out, by row {row} and column {column}. Delete that, or save it as .xlsx.",
                row, column
            ),
            Self::BrokenJson(why) => tr!(
                "its JSON is broken: {why}. Check its brackets, commas and double quotes.",
                why
            ),
            Self::BrokenXml(why) => tr!(
                "its XML is broken: {why}. Save it again.",
                why = excerpt(why, 100)
            ),
            Self::XmlCutShort => tr!("its XML is broken: it is cut short. Save it again."),
            Self::XmlEntities => tr!("its XML is broken: it declares entities. Save it again."),
            Self::NoSuchColumn { flag, name, columns } => tr!(
                "it has no column \"{name}\". Give {flag} one of: {columns}.", flag,
                name = excerpt(name, 30),
                columns = columns.join(", ")
            ),
            Self::OnlyOneColumn => tr!("it has only one column. Leave out --column."),
            Self::NoClueColumn => tr!("it is not read as columns. Leave out --clue-column."),
            Self::NotLines => tr!("it is not made of lines. Leave out --column, or name a column."),
            Self::NoCategoryRow => tr!("it has no top row of categories. Leave out --column."),
        })
    }
}

impl Kind {
    fn cause(self) -> String {
        match self {
            Self::Pdf => tr!("it is a PDF file, not a plain list."),
            Self::Rtf => tr!("it is an RTF file, not a plain list."),
            Self::Compressed => tr!("it is a compressed file, not a plain list."),
            Self::Picture => tr!("it is a picture, not a plain list."),
            Self::Utf32 => tr!("it is in UTF-32, not a plain list."),
            Self::Binary => tr!("it is binary data, not a list of words."),
            Self::OtherZip => tr!("it is a zipped file, but not from Word, Excel or LibreOffice."),
            Self::OldWord => tr!("it is an older Word file, or has a password."),
            Self::AnkiPackage => tr!("it is an Anki package."),
            Self::WebPage => tr!("it is a web page or XML, but not KVTML."),
            Self::SourceCode => tr!("it is source code."),
            Self::Yaml => tr!("it looks like YAML or settings, with keys where words should be."),
            Self::JsonSettings => tr!("its JSON looks like settings, not words."),
            Self::Misspellings => tr!("it is a list of misspellings for LibreOffice."),
        }
    }

    fn cure(self) -> String {
        match self {
            Self::AnkiPackage => {
                tr!("In Anki, choose File, Export and \"Notes in Plain Text\", and use that file.")
            }
            Self::WebPage => tr!("Save the words as plain text or CSV."),
            Self::SourceCode | Self::Yaml => tr!("Copy just the words into a file of their own."),
            Self::JsonSettings => tr!("Put the words in an array."),
            Self::Misspellings => tr!("Use a list of words as they should be spelled."),
            _ => tr!("Save it as .docx, .xlsx, CSV or plain text, and use that file."),
        }
    }
}
