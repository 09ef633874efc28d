#= unsure
import tkinter
tkinter.Tk().mainloop()
