use super::model::{Model, Shooter};
const S: Shooter = Shooter { mean: [0.0; 10], variance: [0.0; 10] };
pub const FITTED: Model = Model { single: [S; 3], salvo: [S; 3], lead_weights: [[0.0; 5]; 3] };
