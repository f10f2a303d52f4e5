//! One round: the deal, the moves, and what each player may know.

use blitgrid::Rng;

use super::{Side, Yaku};
use crate::cards::{Deck, Hanafuda, HanafudaSet as Cards};

const HAND: usize = 8;
const STOCK: usize = 24;
const DOUBLES_FROM: u32 = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Lays a card from the hand, or the one just drawn. `on` is the choice between two matches.
    Lay {
        card: Hanafuda,
        on: Option<Hanafuda>,
    },
    KoiKoi,
    Stop,
}

/// What the player in turn has to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Play,
    /// Lay this card, which came from the stock.
    Drawn(Hanafuda),
    /// Stop, or call koi-koi.
    Decide,
    /// Nobody wins if the cards run out.
    Over(Option<Win>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Win {
    pub side: Side,
    /// The yaku that the winner was dealt, if the round ended with that.
    pub dealt: Option<Yaku>,
    /// The points of the yaku, before any doubling.
    pub base: u32,
    /// Whether the loser had called koi-koi.
    pub after_call: bool,
}

impl Win {
    pub fn is_big(self) -> bool {
        self.base >= DOUBLES_FROM
    }

    pub fn points(self) -> u32 {
        self.base << u32::from(self.is_big()) << u32::from(self.after_call)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Seat {
    pub hand: Cards,
    pub captures: Cards,
    pub calls: u32,
    /// The score at the latest call, which the next must beat.
    called_at: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Round {
    seats: [Seat; 2],
    table: Cards,
    /// From the top down.
    stock: [Option<Hanafuda>; STOCK],
    drawn: usize,
    dealer: Side,
    turn: Side,
    phase: Phase,
}

impl Round {
    /// The round that begins with these cards, whatever the hands are. The stock's top is last.
    pub(super) fn new(dealer: Side, hands: [Cards; 2], table: Cards, stock: &[Hanafuda]) -> Self {
        let mut from_top = stock.iter().rev().copied();
        Self {
            seats: hands.map(|hand| Seat { hand, ..Seat::default() }),
            table,
            stock: [(); STOCK].map(|()| from_top.next()),
            drawn: 0,
            dealer,
            turn: dealer,
            phase: Phase::Play,
        }
    }

    /// A round with these cards on the table, and these among the near side's captures.
    #[cfg(test)]
    pub fn showing(table: Cards, captures: Cards) -> Self {
        let mut round = Self::new(Side::Near, [Cards::EMPTY; 2], table, &[]);
        round.seats[0].captures = captures;
        round
    }

    pub fn deal(dealer: Side, rng: &mut Rng) -> Self {
        loop {
            let mut deck = Deck::shuffled(Hanafuda::all(), rng);
            let piles = deck.deal(HAND).expect("there are 48 cards");
            let [near, far, table] = piles.map(Cards::from_iter);
            if let Some(round) = Self::new(dealer, [near, far], table, deck.cards()).opened() {
                return round;
            }
        }
    }

    /// Looks at the cards as dealt: a hand may win at once, and some deals cannot be played.
    pub(super) fn opened(mut self) -> Option<Self> {
        if self.table.iter().any(|card| self.table.matching(card).len() == 4) {
            return None;
        }
        let wins = Side::BOTH.map(|side| {
            let (yaku, _) = Yaku::dealt(self.seat(side).hand)?;
            Some(Win { side, dealt: Some(yaku), base: yaku.points(), after_call: false })
        });
        match wins {
            [Some(_), Some(_)] => return None,
            [None, None] => {}
            [near, far] => self.phase = Phase::Over(near.or(far)),
        }
        Some(self)
    }

    pub fn seat(&self, side: Side) -> &Seat {
        &self.seats[side as usize]
    }

    pub fn table(&self) -> Cards {
        self.table
    }

    pub fn dealer(&self) -> Side {
        self.dealer
    }

    pub fn turn(&self) -> Side {
        self.turn
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// Once it is over, who won it, if anyone.
    pub fn outcome(&self) -> Option<Option<Win>> {
        if let Phase::Over(win) = self.phase { Some(win) } else { None }
    }

    /// The cards that the player in turn can lay now.
    pub fn playable(&self) -> Cards {
        match self.phase {
            Phase::Play => self.seat(self.turn).hand,
            Phase::Drawn(card) => card.into(),
            _ => Cards::EMPTY,
        }
    }

    /// The two cards between which whoever lays `card` must choose, or none.
    pub fn choices(&self, card: Hanafuda) -> Cards {
        Some(self.table.matching(card)).filter(|matches| matches.len() == 2).unwrap_or_default()
    }

    /// The cards that laying `card` would take from the table.
    pub fn takes(&self, card: Hanafuda, on: Option<Hanafuda>) -> Cards {
        on.map_or(self.table.matching(card), Cards::from)
    }

    pub fn moves(&self) -> impl Iterator<Item = Move> + Clone {
        let lays = self.playable().iter().flat_map(|card| {
            let choices = self.choices(card);
            let plain = choices.is_empty().then_some(None);
            plain.into_iter().chain(choices.iter().map(Some)).map(move |on| Move::Lay { card, on })
        });
        lays.chain([Move::Stop, Move::KoiKoi].into_iter().filter(|_| self.phase == Phase::Decide))
    }

    fn allows(&self, next: Move) -> bool {
        let Move::Lay { card, on } = next else { return self.phase == Phase::Decide };
        let choices = self.choices(card);
        self.playable().contains(card) && on.map_or(choices.is_empty(), |on| choices.contains(on))
    }

    /// Makes a move. An illegal one returns false and changes nothing.
    pub fn play(&mut self, next: Move) -> bool {
        if !self.allows(next) {
            return false;
        }
        self.phase = match next {
            Move::Lay { card, on } => self.lay(card, on),
            Move::Stop => Phase::Over(Some(self.win())),
            Move::KoiKoi => {
                let seat = &mut self.seats[self.turn as usize];
                seat.calls += 1;
                seat.called_at = Yaku::total(seat.captures);
                self.pass()
            }
        };
        true
    }

    /// What the player in turn would win by stopping now.
    pub fn win(&self) -> Win {
        Win {
            side: self.turn,
            dealt: None,
            base: Yaku::total(self.seat(self.turn).captures),
            after_call: self.seat(self.turn.other()).calls > 0,
        }
    }

    fn lay(&mut self, card: Hanafuda, on: Option<Hanafuda>) -> Phase {
        let taken = self.takes(card, on);
        let seat = &mut self.seats[self.turn as usize];
        seat.hand = seat.hand - card.into();
        if taken.is_empty() {
            self.table = self.table.with(card);
        } else {
            self.table = self.table - taken;
            seat.captures = seat.captures | taken.with(card);
        }
        if self.phase == Phase::Play {
            self.drawn += 1;
            Phase::Drawn(self.stock[self.drawn - 1].expect("the stock outlasts the hands"))
        } else if Yaku::total(seat.captures) <= seat.called_at {
            self.pass()
        } else if seat.hand.is_empty() {
            Phase::Over(Some(self.win()))
        } else {
            Phase::Decide
        }
    }

    fn pass(&mut self) -> Phase {
        self.turn = self.turn.other();
        if self.seat(self.turn).hand.is_empty() { Phase::Over(None) } else { Phase::Play }
    }

    /// What the player in turn knows.
    pub fn view(&self) -> View {
        let mut known = Self { stock: [None; STOCK], ..*self };
        let other_hand = std::mem::take(&mut known.seats[self.turn.other() as usize].hand).len();
        View { known, other_hand }
    }
}

/// A round as the player in turn sees it. It holds neither the stock nor the other hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View {
    known: Round,
    other_hand: usize,
}

impl View {
    pub fn moves(&self) -> impl Iterator<Item = Move> + Clone {
        self.known.moves()
    }

    /// A round that would look like this one, with the unseen cards dealt at random.
    pub fn imagine(&self, rng: &mut Rng) -> Round {
        let mut round = self.known;
        let seats = round.seats.iter();
        let seen =
            seats.fold(round.table | round.playable(), |all, seat| all | seat.hand | seat.captures);
        let mut unseen = Deck::shuffled((Cards::ALL - seen).iter(), rng);
        round.seats[round.turn.other() as usize].hand =
            (0..self.other_hand).filter_map(|_| unseen.draw()).collect();
        round.stock[round.drawn..].fill_with(|| unseen.draw());
        round
    }
}
