//! How the time and memory to read a word list grow with its length.

mod support;

use std::fs;

use support::{Outcome, median, report};

const SIZES: [usize; 3] = [50_000, 500_000, 1_000_000];

/// Its name, what goes before and after the entries, and what goes around each.
const SHAPES: [[&str; 5]; 4] = [
    ["One a line", "", "", "", "\n"],
    ["One huge string", "", "", "", " "],
    [
        "CSV with clues",
        "word,clue\n",
        "",
        "",
        ",A clue of a few words\n",
    ],
    ["JSON array", "[", "\"end\"]", "\"", "\","],
];

fn main() -> Outcome {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("list");
    for [name, start, end, before, after] in SHAPES {
        print!("{name:16}");
        for size in SIZES {
            let entries: String = (0..size)
                .map(|number| [before, &word(number), after].concat())
                .collect();
            fs::write(&path, [start, &entries, end].concat())?;
            let runs = (0..3).map(|_| report(&["words", &path.to_string_lossy()]));
            let runs = runs.collect::<Outcome<Vec<_>>>()?;
            let seconds = median(runs.iter().map(|run| run.seconds).collect());
            print!("{size:>10}: {seconds:.2} s, {:3.0} MiB", runs[0].mebibytes);
        }
        println!();
    }
    Ok(())
}

/// Nine letters, different for each number.
fn word(number: usize) -> String {
    (0..9)
        .map(|place| char::from(b'a' + (number / 10_usize.pow(place) % 10) as u8))
        .collect()
}
