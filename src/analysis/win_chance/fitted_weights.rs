//! The weights of the chance of winning. `examples/fit_chances` writes this file.

use super::weights::{LevelWeights, WinChanceWeights};

#[rustfmt::skip]
#[allow(clippy::approx_constant, reason = "a weight may lie near one by chance")]
pub const FITTED_WEIGHTS: WinChanceWeights = WinChanceWeights {
    single_shot: [
        // Cadet
        LevelWeights {
            mean:     [1.026, 0.000, 0.000, 0.000, 0.000, 0.000, 0.400, 0.376, 0.191, 0.602],
            variance: [1.288, 0.000, 0.000, 0.000, 0.000, 0.466, 0.000, 0.266, 0.010, 0.611],
        },
        // Lieutenant
        LevelWeights {
            mean:     [0.000, 0.103, 0.324, 0.590, 0.000, 0.092, 0.148, 0.319, 0.000, 0.119],
            variance: [0.000, 0.137, 0.164, 0.764, 0.000, 0.120, 0.141, 0.336, 0.000, 0.119],
        },
        // Admiral
        LevelWeights {
            mean:     [0.000, 0.000, 0.000, 0.961, 0.000, 0.467, 0.000, 0.443, 0.000, 0.088],
            variance: [0.000, 0.004, 0.148, 0.824, 0.000, 0.000, 0.000, 0.380, 0.000, 0.132],
        },
    ],
    salvo: [
        // Cadet
        LevelWeights {
            mean:     [0.800, 0.000, 0.228, 0.000, 0.000, 0.000, 0.524, 0.448, 0.093, 0.681],
            variance: [0.775, 0.000, 0.174, 0.000, 0.000, 0.000, 2.054, 0.501, 0.059, 0.684],
        },
        // Lieutenant
        LevelWeights {
            mean:     [0.000, 0.126, 0.266, 0.626, 0.000, 0.167, 0.262, 0.487, 0.000, 0.196],
            variance: [0.000, 0.070, 0.250, 0.740, 0.010, 0.458, 0.429, 0.359, 0.000, 0.175],
        },
        // Admiral
        LevelWeights {
            mean:     [0.000, 0.000, 0.000, 0.972, 0.000, 0.389, 0.062, 0.557, 0.000, 0.182],
            variance: [0.000, 0.000, 0.000, 1.070, 0.000, 1.052, 0.130, 0.434, 0.000, 0.166],
        },
    ],
    leads_touching: [
        [0.482, 1.487, 1.884, 0.000, 0.000], // One shot
        [0.894, 1.109, 1.983, 0.000, 0.000], // Extra shot
        [2.129, 0.000, 2.471, 0.707, 0.611], // Salvo
    ],
    leads_apart: [
        [0.227, 1.335, 1.560, 0.000, 0.000], // One shot
        [0.128, 1.435, 1.561, 0.000, 0.000], // Extra shot
        [1.575, 0.000, 2.476, 0.644, 0.629], // Salvo
    ],
};
