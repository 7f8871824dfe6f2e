export { type MockBehaviour, MockModelError, type MockTurn, mockBehaviours } from './behaviours.js'
export { type MockModel, type MockModelOptions, type MockScript, mockModel, mockPrices } from './model.js'
export { mockTools } from './tools.js'
