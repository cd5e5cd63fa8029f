//! Guesses from how words are spelled, for when no word in the dictionary fits.
//!
//! The model gives each letter's chance after the five before it, smoothed toward shorter
//! contexts (Kneser-Ney). Summing over every spelling that the board allows, forward and then
//! backward, gives each letter's chance in each hidden place.

use std::collections::VecDeque;

use crate::rules::{Board, Key, Slot};

const CONTEXT: usize = 5;
/// How much of each count is handed to the shorter context.
const DISCOUNT: f32 = 0.85;
/// How many contexts are followed from one place to the next.
const BEAM: usize = 500;

/// Symbols are a language's letters, of which there can be this many, and then the edge of a word.
pub const MOST_LETTERS: usize = 30;
const EDGE: usize = MOST_LETTERS;
const SYMBOLS: usize = EDGE + 1;
const ROOT: usize = 0;

pub struct SpellingModel {
    letters: Vec<Key>,
    contexts: Vec<Context>,
}

#[derive(Clone, Default)]
struct Context {
    /// Counts while the model is being learned.
    chance: [f32; SYMBOLS],
    /// The longest known context that each symbol leads to.
    next: [u32; SYMBOLS],
}

/// The contexts that a place can be reached in, and how likely each is.
type Layer = Vec<(usize, f64)>;

impl SpellingModel {
    pub fn learn<'a>(words: impl Iterator<Item = &'a [Option<Key>]>, letters: &str) -> Self {
        let mut model = Self {
            letters: letters.chars().take(MOST_LETTERS).collect(),
            contexts: vec![Context::default()],
        };
        for word in words {
            let letters: Option<Vec<usize>> = word.iter().map(|&key| model.symbol(key?)).collect();
            if let Some(letters) = letters {
                let symbols = [&[EDGE], &letters[..], &[EDGE]].concat();
                (0..symbols.len() - 1).for_each(|start| model.count(&symbols[start..]));
            }
        }
        model.smooth();
        model
    }

    /// Adds the contexts that `symbols` starts with, and counts what follows the longest. Those
    /// at the start of a word have no longer form, so they are all counted.
    fn count(&mut self, symbols: &[usize]) {
        let mut context = ROOT;
        for (length, &symbol) in symbols.iter().enumerate().take(CONTEXT + 1) {
            if length == CONTEXT || (length > 0 && symbols[0] == EDGE) {
                self.contexts[context].chance[symbol] += 1.0;
            }
            if length == CONTEXT || (length > 0 && symbol == EDGE) {
                break;
            }
            if self.contexts[context].next[symbol] == 0 {
                self.contexts[context].next[symbol] = self.contexts.len() as u32;
                self.contexts.push(Context::default());
            }
            context = self.contexts[context].next[symbol] as usize;
        }
    }

    fn symbol(&self, key: Key) -> Option<usize> {
        self.letters.iter().position(|&letter| letter == key)
    }

    fn smooth(&mut self) {
        let links = self.link();
        // A short context counts the different longer ones that it ends, not how often it occurs.
        for &(context, shorter) in links.iter().rev() {
            for symbol in 0..SYMBOLS {
                if self.contexts[context].chance[symbol] > 0.0 {
                    self.contexts[shorter].chance[symbol] += 1.0;
                }
            }
        }
        self.contexts[ROOT].blend([1.0 / (self.letters.len() + 1) as f32; SYMBOLS]);
        for (context, shorter) in links {
            let fallback = self.contexts[shorter].chance;
            self.contexts[context].blend(fallback);
        }
    }

    /// Pairs each context, shortest first, with itself less its first letter. Fills in `next` too.
    fn link(&mut self) -> Vec<(usize, usize)> {
        let first = self.contexts[ROOT].next.map(|next| (next as usize, ROOT));
        let mut waiting = VecDeque::from_iter(first.into_iter().filter(|&(next, _)| next != 0));
        let mut links = Vec::new();
        while let Some((context, shorter)) = waiting.pop_front() {
            links.push((context, shorter));
            let fallbacks = self.contexts[shorter].next;
            for (next, fallback) in self.contexts[context].next.iter_mut().zip(fallbacks) {
                match *next {
                    0 => *next = fallback,
                    longer => waiting.push_back((longer as usize, fallback as usize)),
                }
            }
        }
        links
    }

    /// Each untried letter's chance of being somewhere in `word`.
    pub fn chances(&self, word: &[Slot], board: &Board) -> impl Iterator<Item = (Key, f64)> {
        let untried: Vec<_> = (0..self.letters.len())
            .filter(|&symbol| !board.has_tried(self.letters[symbol]))
            .collect();
        let allowed = |slot: &Slot| match slot {
            Slot::Hidden => Some(untried.clone()),
            Slot::Found(_, key) => Some(vec![self.symbol(*key)?]),
            Slot::Given(_) => None,
        };
        let choices: Vec<Vec<usize>> = word.iter().filter_map(allowed).collect();
        let mut absent = [1.0; EDGE];
        for place in self.chances_by_place(&choices) {
            (0..EDGE).for_each(|symbol| absent[symbol] *= 1.0 - place[symbol]);
        }
        untried
            .into_iter()
            .map(move |symbol| (self.letters[symbol], 1.0 - absent[symbol]))
    }

    /// For each place, from the last to the first, each symbol's chance of standing there.
    fn chances_by_place(&self, choices: &[Vec<usize>]) -> Vec<[f64; EDGE]> {
        let mut scratch = vec![0.0; self.contexts.len()];
        let mut layers = vec![vec![(self.contexts[ROOT].next[EDGE] as usize, 1.0)]];
        for (place, symbols) in choices.iter().enumerate() {
            layers.push(self.advance(&layers[place], symbols, &mut scratch));
        }
        let ends = layers.pop().unwrap_or_default().into_iter();
        let mut ahead: Layer = ends
            .map(|(context, _)| (context, self.contexts[context].chance[EDGE].into()))
            .collect();
        let steps = layers.iter().zip(choices).rev();
        steps
            .map(|(layer, symbols)| self.retreat(layer, symbols, &mut ahead, &mut scratch))
            .collect()
    }

    /// `scratch` is all zeros before and after.
    fn advance(&self, layer: &Layer, symbols: &[usize], scratch: &mut [f64]) -> Layer {
        let mut reached = Vec::new();
        for &(context, weight) in layer {
            for &symbol in symbols {
                let (next, chance) = self.contexts[context].step(symbol);
                if scratch[next] == 0.0 {
                    reached.push(next);
                }
                scratch[next] += weight * chance;
            }
        }
        let mut layer: Layer = reached
            .into_iter()
            .map(|next| (next, std::mem::take(&mut scratch[next])))
            .collect();
        if layer.len() > BEAM {
            layer.select_nth_unstable_by(BEAM, |one, other| other.1.total_cmp(&one.1));
            layer.truncate(BEAM);
        }
        layer
    }

    /// `ahead` holds each context's chance of finishing the word, and is moved back one place.
    fn retreat(
        &self,
        layer: &Layer,
        symbols: &[usize],
        ahead: &mut Layer,
        scratch: &mut [f64],
    ) -> [f64; EDGE] {
        ahead
            .iter()
            .for_each(|&(context, chance)| scratch[context] = chance);
        let mut here = [0.0; EDGE];
        let finishes = layer.iter().map(|&(context, weight)| {
            let mut finish = 0.0;
            for &symbol in symbols {
                let (next, chance) = self.contexts[context].step(symbol);
                finish += chance * scratch[next];
                here[symbol] += weight * chance * scratch[next];
            }
            (context, finish)
        });
        let passed = std::mem::replace(ahead, finishes.collect());
        passed
            .iter()
            .for_each(|&(context, _)| scratch[context] = 0.0);
        let total = here.iter().sum::<f64>().max(f64::MIN_POSITIVE);
        here.map(|weight| weight / total)
    }
}

impl Context {
    /// Turns counts into chances, giving what is discounted to `fallback`.
    fn blend(&mut self, fallback: [f32; SYMBOLS]) {
        let total: f32 = self.chance.iter().sum();
        let spare: f32 = self.chance.iter().map(|count| count.min(DISCOUNT)).sum();
        for (count, fallback) in self.chance.iter_mut().zip(fallback) {
            *count = match total {
                0.0 => fallback,
                _ => ((*count - DISCOUNT).max(0.0) + spare * fallback) / total,
            };
        }
    }

    fn step(&self, symbol: usize) -> (usize, f64) {
        (self.next[symbol] as usize, self.chance[symbol].into())
    }
}
