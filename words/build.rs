//! Lists words/categories for the compiler, so that adding a category is adding one file.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

const FOLDER: &str = "words/categories";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={FOLDER}");
    let files = fs::read_dir(FOLDER)?.map(|file| Ok(file?.path()));
    let mut paths: Vec<PathBuf> = files.collect::<io::Result<_>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "txt"));
    // A seed must deal the same words whatever order the disk lists the files in.
    paths.sort();

    let mut list = String::from("&[");
    for path in paths {
        list += &format!("include_str!({:?}),", std::path::absolute(path)?);
    }
    let out_dir = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    fs::write(Path::new(&out_dir).join("categories.rs"), list + "]")
}
