//! Writes a new file, all of it or none, and never over another.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::process;

/// The file gets its name only once it is whole, since a part would be taken for the whole.
pub fn write(path: &Path, content: &[u8]) -> io::Result<()> {
    let check_name = || match path.symlink_metadata() {
        Ok(_) => Err(io::Error::from(io::ErrorKind::AlreadyExists)),
        Err(_) => Ok(()),
    };
    check_name()?;
    let part = path.with_file_name(format!("snowman-{}.part", process::id()));
    let written = write_and_sync(&part, content)
        .and_then(|()| check_name())
        .and_then(|()| fs::rename(&part, path));
    if written.is_err() {
        let _the_first_error_says_more = fs::remove_file(part);
    }
    written
}

fn write_and_sync(path: &Path, content: &[u8]) -> io::Result<()> {
    let mut file = File::create(path)?;
    file.write_all(content)?;
    // On a Mac, `sync_all` asks for more than this, and a network share refuses it.
    #[cfg(unix)]
    return Ok(rustix::fs::fsync(&file)?);
    #[cfg(not(unix))]
    file.sync_all()
}
