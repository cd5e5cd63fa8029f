//! Single key presses, for `--keys`.

use std::io;

use console::{Key, Term};

pub enum Press {
    Character(char),
    Enter,
    /// Ctrl-D.
    End,
    /// Ctrl-Z.
    Suspend,
}

/// Waits for a key that means something. Arrow and function keys do not.
pub fn read(term: &Term) -> io::Result<Press> {
    let mut after_escape = false;
    loop {
        let key = term.read_key()?;
        match &key {
            Key::Enter => return Ok(Press::Enter),
            Key::Char('\x04') => return Ok(Press::End),
            Key::Char('\x1A') => return Ok(Press::Suspend),
            // Over a slow link, a sequence can arrive apart from its Escape.
            Key::Char(start @ ('[' | 'O')) if after_escape => drain(term, &[*start])?,
            Key::Char(typed) if !typed.is_control() => return Ok(Press::Character(*typed)),
            Key::UnknownEscSeq(start) => drain(term, start)?,
            _ => {}
        }
        after_escape = key == Key::Escape;
    }
}

/// console stops short in sequences that it does not know, and their tails would count as guesses.
fn drain(term: &Term, start: &[char]) -> io::Result<()> {
    // rxvt ends some sequences with a dollar sign.
    let is_last = |each: char| each == '$' || ('@'..='~').contains(&each);
    let mut is_open = match start {
        ['[' | 'O'] => true,
        ['[', rest @ ..] => !rest.iter().copied().any(is_last),
        _ => false,
    };
    while is_open {
        is_open = matches!(term.read_key()?, Key::Char(each) if !is_last(each));
    }
    Ok(())
}
