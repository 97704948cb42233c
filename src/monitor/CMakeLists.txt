cuewatch_add_library(Monitor FORMS
    SOURCES
        actioncatalogue.cpp bannerwidget.cpp cellheader.cpp cellpainter.cpp celltableview.cpp
        chipbar.cpp commandbinder.cpp detailsdelegate.cpp detailsmodel.cpp detailswidget.cpp
        elidedlabel.cpp eventmodel.cpp eventview.cpp loadchart.cpp monitorupdater.cpp
        monitorwidget.cpp panebinder.cpp plaintext.cpp queuebanner.cpp rowexporter.cpp rowindex.cpp
        runviewer.cpp slicedwork.cpp summarymodel.cpp summaryview.cpp symbols.cpp taskcommands.cpp
        taskdelegate.cpp taskfilter.cpp taskmatcher.cpp taskorder.cpp taskselectionmodel.cpp
        tasktablemodel.cpp tasktableview.cpp timeaxis.cpp timelineheader.cpp timelinelegend.cpp
        timelinepainter.cpp viewbinder.cpp
    PUBLIC Cuewatch::History Qt6::Concurrent Qt6::Widgets
    PRIVATE Cuewatch::Merge)

# The forms name private widgets.
target_include_directories(CuewatchMonitor PRIVATE .)
