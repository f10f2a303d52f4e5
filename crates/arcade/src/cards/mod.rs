//! Pieces for card games: two kinds of card and their pictures, decks, fans, and cards that
//! slide and flip.
//!
//! ```
//! use blitgrid::prelude::*;
//! use blitgrid_arcade::cards::{CardArt, CardSprite, Deck, PlayingCard, fan};
//!
//! let art = CardArt::playing()?;
//! let mut deck = Deck::shuffled(PlayingCard::all(), &mut Rng::new(7));
//! let [hand] = deck.deal(7).unwrap();
//!
//! // Each card leaves the pile four ticks after the one before, and turns over on its way.
//! let places = fan(Rect::new(10, 120, 300, 75), 51, 25, hand.len());
//! let mut sprites = vec![CardSprite::new(Rect::new(10, 10, 51, 75)); hand.len()];
//! for (number, sprite) in sprites.iter_mut().enumerate() {
//!     sprite.wait(4 * number as u32).slide_to(places.rect(number)).turn(true);
//! }
//!
//! let mut frame = <Surface>::new(320, 200)?;
//! while !sprites.iter().all(CardSprite::is_still) {
//!     for (sprite, card) in sprites.iter_mut().zip(&hand) {
//!         sprite.update();
//!         sprite.draw(&mut frame.canvas(), &art, card.face());
//!     }
//! }
//! assert_eq!(sprites[6].rect(), Rect::new(160, 120, 51, 75));
//! # Ok::<(), Error>(())
//! ```

mod art;
mod deck;
mod hanafuda;
pub(crate) mod names;
mod playing;
pub(crate) mod sounds;
mod sprite;

pub use art::CardArt;
pub(crate) use art::{Art, Cloth};
pub use deck::Deck;
pub use hanafuda::{Hanafuda, HanafudaSet, Kind};
pub use playing::{PlayingCard, Suit};
pub use sprite::{CardSprite, fan};
