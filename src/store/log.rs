//! A text file that names its format and version on the first line, and is only ever appended to.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::PathBuf;

use super::warnings::{FileProblem, Warnings};

/// Closes a line that a crash left unfinished, so that it spoils no later one.
const TORN: &str = "\t(torn)";
/// Four million rounds.
const MAX_BYTES: u64 = 256 << 20;

pub struct Log {
    pub path: PathBuf,
    pub format: &'static str,
    /// The one that is written. Earlier ones are read too.
    pub version: u32,
}

impl Log {
    /// The lines that `parse` accepts, or `None` if the file cannot be used. No file is no lines.
    pub fn read<T>(
        &self,
        parse: impl Fn(&str) -> Option<T>,
        warnings: &mut Warnings,
    ) -> Option<Vec<T>> {
        if !self.path.is_file() {
            return Some(Vec::new());
        }
        let bytes = File::open(&self.path).and_then(|file| {
            let _unsupported_on_some_disks = file.lock_shared();
            read_all(&file)
        });
        self.parse(bytes, parse, warnings)
    }

    pub fn parse<T>(
        &self,
        bytes: io::Result<Vec<u8>>,
        parse: impl Fn(&str) -> Option<T>,
        warnings: &mut Warnings,
    ) -> Option<Vec<T>> {
        let bytes = bytes.map_err(FileProblem::Unreadable);
        let checked = bytes.and_then(|bytes| self.missing_header(&bytes).map(|_| bytes));
        let bytes = warnings.check(&self.path, checked)?;
        let content = String::from_utf8(bytes)
            .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned());
        let mut parsed = Vec::new();
        for (number, whole) in (1..).zip(content.split_inclusive('\n')).skip(1) {
            let line = whole.trim_end_matches(['\n', '\r']);
            let known_torn = line.strip_suffix(TORN).or((line == whole).then_some(line));
            match parse(known_torn.unwrap_or(line)) {
                Some(item) => parsed.push(item),
                None if known_torn.is_some() || line.is_empty() => {}
                None => warnings.add(&self.path, FileProblem::DamagedLine(number)),
            }
        }
        Some(parsed)
    }

    pub fn size(&self) -> u64 {
        fs::metadata(&self.path).map_or(0, |about| about.len())
    }

    /// Whether `line` was written once the file had `size` bytes.
    pub fn holds_after(&self, size: u64, line: &str) -> bool {
        let bytes = File::open(&self.path)
            .and_then(|file| read_all(&file))
            .unwrap_or_default();
        let later = String::from_utf8_lossy(bytes.get(size as usize..).unwrap_or_default());
        later
            .lines()
            .any(|written| written.trim_end_matches(TORN) == line)
    }

    pub fn append(&self, line: &str) -> Result<(), FileProblem> {
        self.append_to(&self.open_locked()?, line)
    }

    /// Games in other terminals wait their turn until the file is closed.
    pub fn open_locked(&self) -> Result<File, FileProblem> {
        let file = self.open().map_err(|error| self.unwritable(error))?;
        let _unsupported_on_some_disks = file.lock();
        // While it was empty and unlocked, another game may have swept it away.
        if self.path.exists() {
            Ok(file)
        } else {
            self.open_locked()
        }
    }

    pub fn open(&self) -> io::Result<File> {
        let mut options = File::options();
        options.read(true).append(true).create(true);
        match options.open(&self.path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                self.path.parent().map_or(Ok(()), fs::create_dir_all)?;
                options.open(&self.path)
            }
            opened => opened,
        }
    }

    /// In a single write, after whatever an earlier torn one left missing.
    pub fn append_to(&self, file: &File, line: &str) -> Result<(), FileProblem> {
        let (start, last_byte) = ends_of(file).map_err(|error| self.unwritable(error))?;
        let mut missing = self.missing_header(&start)?;
        if missing.is_empty() && last_byte != b'\n' {
            missing = format!("{TORN}\n");
        }
        self.write(file, &missing, line)
    }

    pub fn write(&self, mut file: &File, before: &str, line: &str) -> Result<(), FileProblem> {
        let written = file.write_all([before, line, "\n"].concat().as_bytes());
        written.map_err(|error| self.unwritable(error))
    }

    /// What a file that starts with `start` still lacks of its first line, if it is ours at all.
    fn missing_header(&self, start: &[u8]) -> Result<String, FileProblem> {
        let name = format!("snowman {} ", self.format);
        let header = format!("{name}{}\n", self.version);
        if header.as_bytes().starts_with(start) {
            return Ok(header[start.len()..].to_owned());
        }
        let first_line = start.split(|&byte| byte == b'\n').next().unwrap_or(start);
        let first_line = String::from_utf8_lossy(first_line);
        let first_line = first_line.trim_start_matches('\u{FEFF}').trim_end();
        let version = first_line.strip_prefix(&name);
        match version.and_then(|version| version.parse::<u32>().ok()) {
            Some(version) if version > self.version => Err(FileProblem::Newer),
            Some(1..) => Ok(String::new()),
            _ => Err(FileProblem::Damaged),
        }
    }

    fn unwritable(&self, error: io::Error) -> FileProblem {
        // A write to a file that could only be opened for reading hides the real cause.
        FileProblem::Unwritable(self.open().err().unwrap_or(error))
    }
}

pub fn read_all(file: &File) -> io::Result<Vec<u8>> {
    let size = file.metadata()?.len();
    if size > MAX_BYTES {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    let mut bytes = Vec::with_capacity(size as usize);
    file.take(size).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Enough of the start to hold a header, and the last byte.
fn ends_of(mut file: &File) -> io::Result<(Vec<u8>, u8)> {
    let size = file.seek(SeekFrom::End(0))?;
    let (mut start, mut last) = (vec![0; size.min(64) as usize], [b'\n']);
    if size > 0 {
        file.seek(SeekFrom::End(-1))?;
        file.read_exact(&mut last)?;
        file.rewind()?;
        file.read_exact(&mut start)?;
    }
    Ok((start, last[0]))
}
