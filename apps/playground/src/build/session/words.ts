import { dictionary } from '@stockpilot/devtools/ui'

export const words = dictionary({
  en: {
    notSaved: (cause: string) => `This run was not added to the history. ${cause}`,
  },
  zh: {
    notSaved: (cause) => `本次运行未能存入历史。${cause}`,
  },
})
