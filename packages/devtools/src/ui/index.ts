export { Badge, type Tone } from './badge'
export { Button, IconButton } from './button'
export { currentWords, dictionary, setLanguage, useLanguage, useWords } from './language'
export { Segmented, Tabs } from './segmented'
