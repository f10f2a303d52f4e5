//! Which pad is whose.

use std::{string::String, vec::Vec};

use crate::{Event, SEATS};

/// A connected pad.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Connection {
    /// The same for all pads of one make.
    pub(super) model: [u8; 16],
    /// Tells it from the other connected pads, and is likely the same after a replug.
    pub(super) port: String,
}

/// Each seat's last pad, and whether that is still connected.
#[derive(Default)]
pub(super) struct Seats([Option<(Connection, bool)>; SEATS as usize]);

impl Seats {
    pub(super) fn of(&self, pad: &Connection) -> Option<u8> {
        let holds = |seat: &Option<(Connection, bool)>| {
            seat.as_ref().is_some_and(|(own, here)| *here && own == pad)
        };
        self.0.iter().position(holds).map(|seat| seat as u8)
    }

    /// Brings the seats in line with the pads that are connected now.
    pub(super) fn sync(&mut self, pads: &[Connection], mut send: impl FnMut(Event)) {
        for (number, seat) in (0..).zip(&mut self.0) {
            if let Some((pad, here @ true)) = seat
                && !pads.contains(pad)
            {
                *here = false;
                send(Event::Plug(number, false));
            }
        }
        // A pad's own seat, that of its make, one never used, and only then someone else's.
        let claim = |pad: &Connection, seat: &Option<(Connection, bool)>| match seat {
            Some((_, true)) => None,
            Some((last, _)) if last == pad => Some(0),
            Some((last, _)) if last.model == pad.model => Some(1),
            None => Some(2),
            Some(_) => Some(3),
        };
        let mut waiting: Vec<_> = pads.iter().filter(|pad| self.of(pad).is_none()).collect();
        for rank in 0..4 {
            waiting.retain(|&pad| {
                let free = self.0.iter().position(|seat| claim(pad, seat) == Some(rank));
                if let Some(seat) = free {
                    self.0[seat] = Some((pad.clone(), true));
                    send(Event::Plug(seat as u8, true));
                }
                free.is_none()
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each pad is a letter for its make and a digit for its port.
    fn sync(seats: &mut Seats, pads: &str) -> Vec<Option<u8>> {
        let pad =
            |name: &str| Connection { model: [name.as_bytes()[0]; 16], port: name[1..].into() };
        let pads: Vec<_> = pads.split_whitespace().map(pad).collect();
        seats.sync(&pads, drop);
        pads.iter().map(|pad| seats.of(pad)).collect()
    }

    #[test]
    fn twin_pads_get_their_own_seats_back_in_any_order() {
        let seats = &mut Seats::default();
        assert_eq!(sync(seats, "a1 a2"), [Some(0), Some(1)]);
        assert_eq!(sync(seats, "a2"), [Some(1)]);
        sync(seats, "");
        assert_eq!(sync(seats, "a2"), [Some(1)]);
        assert_eq!(sync(seats, "a2 a7"), [Some(1), Some(0)]);
    }

    #[test]
    fn a_newcomer_leaves_an_absent_players_seat_until_no_other_is_left() {
        let seats = &mut Seats::default();
        sync(seats, "a1 b2");
        assert_eq!(sync(seats, "b2 c1"), [Some(1), Some(2)]);
        assert_eq!(sync(seats, "b2 c1 d3 e4 f5"), [Some(1), Some(2), Some(3), Some(0), None]);
    }
}
