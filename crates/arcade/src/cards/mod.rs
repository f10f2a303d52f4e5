//! Pieces for card games: two kinds of card and their pictures, decks and fans.
//!
//! ```
//! use blitgrid::prelude::*;
//! use blitgrid_arcade::cards::{CardArt, Deck, PlayingCard, fan};
//!
//! let (art, mut frame) = (CardArt::playing(), <Surface>::new(320, 200)?);
//! let mut deck = Deck::shuffled(PlayingCard::all(), &mut Rng::new(7));
//! let [hand] = deck.deal(7).unwrap();
//! let places = fan(Rect::new(10, 120, 300, 75), 51, 25, hand.len());
//! for (card, place) in hand.iter().zip(places.rects()) {
//!     frame.canvas().blit(art.face(card.face()), place.origin());
//! }
//! # Ok::<(), Error>(())
//! ```

mod art;
mod deck;
mod fan;
mod hanafuda;
pub(crate) mod names;
mod playing;
pub(crate) mod sounds;

pub use art::CardArt;
pub(crate) use art::{Art, Cloth, draw_month};
pub use deck::Deck;
pub use fan::fan;
pub use hanafuda::{Hanafuda, HanafudaSet, Kind};
pub use playing::{PlayingCard, Suit};
